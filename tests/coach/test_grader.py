from collections import Counter

import pytest

from minesweeper.coach import grader
from minesweeper.coach.grades import Grade
from minesweeper.coach.review import review
from minesweeper.jobs import finish
from minesweeper.rules.board import Board
from minesweeper.rules.moves import Open
from minesweeper.wording import coaching
from tests.boards import layout_from
from tests.coach.games import UNDO, careless_game, judge, lucky_win, played


@pytest.fixture
def whole_counts(monkeypatch):
    """The positions that the grader had to count afresh."""
    positions, examine = [], grader.examine
    monkeypatch.setattr(grader, "examine", lambda each: positions.append(each) or examine(each))
    return positions


def test_grading_in_turn_agrees_with_judging_each_position_afresh(whole_counts):
    grades = Counter()
    for seed, board in enumerate([Board(7, 7, 11)] * 30 + [Board(14, 12, 36)] * 6):
        playback = careless_game(board, seed, most_moves=120)
        for move in finish(review(playback)).moves:
            afresh = finish(judge(playback.position_after(move.step), move.judgement.cells))
            assert move.judgement.grade is afresh.grade
            assert move.judgement.risk == pytest.approx(afresh.risk, abs=1e-12)
            grades[afresh.grade] += 1
    assert set(grades) == set(Grade) - {Grade.FORCED_GUESS}  # It ranks every such guess.
    assert len(whole_counts) < (grades.total() - grades[Grade.PROVEN]) / 2


def test_a_loss_that_is_undone_again_and_again_is_judged_once(whole_counts):
    playback = played(layout_from("*.."), Open(1), *[Open(0), UNDO] * 50)
    assert (len(finish(review(playback)).moves), len(whole_counts)) == (50, 1)


def test_moves_past_the_allowance_are_counted_and_not_graded(monkeypatch):
    playback = careless_game(Board(7, 7, 11), 3)
    graded = len(finish(review(playback)).moves)
    monkeypatch.setattr(grader, "_FIRST_ALLOWANCE", 0)
    monkeypatch.setattr(grader, "_SHARE", 0)
    result = finish(review(playback))
    assert 1 < result.ungraded == graded - len(result.moves)
    assert coaching.summary(result).endswith(
        f"{result.ungraded} moves would take too long to grade."
    )


def test_a_review_yields_the_fraction_done():
    playback = careless_game(Board(20, 20, 80), 1, most_moves=320)
    fractions = [each for each in review(playback) if each is not None]
    assert (fractions == sorted(fractions), fractions[0], fractions[-1]) == (True, 0, 1)
    assert len(set(fractions)) > 3


def test_a_large_game_is_graded_with_few_counts_of_the_whole_board(whole_counts):
    result = finish(review(lucky_win(100)))
    assert result.ungraded == 0
    assert len(whole_counts) < len(result.moments) < len(result.moves) / 100
