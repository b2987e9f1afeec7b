from itertools import combinations
from math import prod
from random import Random

import pytest

from minesweeper.coach.grades import Grade
from minesweeper.coach.marks import Marks
from minesweeper.coach.pockets import sealed_pocket
from minesweeper.coach.review import review
from minesweeper.coach.verdicts import Cause, verdict
from minesweeper.jobs import finish
from minesweeper.play.facing import Facing
from minesweeper.play.round import Round
from minesweeper.records.record import board_record
from minesweeper.rules.board import PRESETS, Board
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout, deal
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face
from minesweeper.solver.adviser import next_cells
from minesweeper.solver.answers import Guess, Motive
from minesweeper.solver.odds import examine, find_odds
from minesweeper.wording import coaching
from minesweeper.wording.pointing import ByMark, ByPlace
from tests.boards import bracketed, layout_from, position_from
from tests.coach.games import UNDO, judge, played, sample
from tests.records.at_once import playback_of
from tests.solver.oracle import all_layouts, hidden_cells, most_wins, small_position


def reviewed(layout, *moves):
    return finish(review(played(layout, *moves)))


def advised_game(board, seed):
    game = Round(board_record(deal(board, 0, Random(seed))))
    game.play(Open(0), 0)
    while not game.is_over:
        advice = finish(next_cells(game.position))
        for cell in [advice.cell] if isinstance(advice, Guess) else advice:
            if game.position.face(cell) is Face.HIDDEN:
                game.play(Open(cell), 0)
    return game.record


@pytest.mark.parametrize(
    ("rows", "mines", "cells", "grade", "risk"),
    [
        (["1???"], 2, (1,), Grade.BLUNDER, 1),
        (["1???"], 2, (2,), Grade.BEST_GUESS, 1 / 2),
        (["?1????"], 1, (4,), Grade.PROVEN, 0),
        (["?1????"], 1, (0,), Grade.NEEDLESS_GUESS, 1 / 2),
        (["??????", "?1??3?", "??????"], 4, (0,), Grade.BEST_GUESS, 1 / 8),
        (["??????", "?1??3?", "??????"], 4, (5,), Grade.WEAKER_GUESS, 3 / 8),
        (["??????", "?1??3?", "??????"], 4, (0, 1, 2), Grade.WEAKER_GUESS, 3 / 8),
    ],
)
def test_a_move_is_graded_by_what_could_be_seen(rows, mines, cells, grade, risk):
    judgement = finish(judge(position_from(*rows, mines=mines), cells))
    assert (judgement.grade, judgement.risk) == (grade, pytest.approx(risk))


def test_a_closed_fifty_fifty_is_forced_even_while_safe_cells_are_left():
    closed = position_from("???2?", "13?2?", mines=3)
    assert finish(judge(closed, (0,))).grade is Grade.BEST_GUESS
    # Here a safe cell that is not yet open touches one of the two, and would tell.
    not_closed = position_from("?????", "11?0?", mines=1)
    assert finish(judge(not_closed, (0,))).grade is Grade.NEEDLESS_GUESS


def test_what_is_called_sealed_cannot_be_told_apart_by_any_cell_outside_it():
    sealed = 0
    for seed in range(150):
        layout = deal(Board(5, 5, 6), 12 + seed % 3, Random(seed))
        game = Game(layout)
        game.play(Open(12 + seed % 3))
        for cell in Random(seed).sample(range(25), 12):
            if cell not in layout.mines:
                game.play(Open(cell))
        position = game.position
        hidden = position.showing(Face.HIDDEN)
        result = finish(examine(position)) if hidden else None
        for pocket in {finish(sealed_pocket(result, cell)) for cell in layout.mines if hidden} - {
            frozenset()
        }:
            sealed += 1
            rest = layout.mines - pocket
            ways = (
                rest | set(inside) for inside in combinations(pocket, len(layout.mines & pocket))
            )
            numbers = [Layout(layout.grid, mines).numbers() for mines in ways]
            fitting = [
                n
                for n in numbers
                if all(n[c] == face for c, face in enumerate(position.faces) if face < 9)
            ]
            outside = [cell for cell in range(25) if cell not in pocket | rest]
            assert len(fitting) > 1
            assert len({tuple(n[cell] for cell in outside) for n in fitting}) == 1
    assert sealed > 10


@pytest.mark.parametrize(
    ("rows", "moves", "cause", "words"),
    [
        ([".*..", "...."], [Open(7), Open(4), Open(1)], Cause.FORCED_GUESS, "50%"),
        (["..*."], [Open(0), Open(2)], Cause.PROVABLE_MINE, "row 1, column 3 is a mine"),
        (["*..."], [Open(1), Flag(2), Open(1)], Cause.WRONG_FLAG, "had a flag and no mine"),
        (["*..."], [Open(1), Open(0)], Cause.NEEDLESS_GUESS, "So row 1, column 4 is safe"),
        (["*.."], [Open(1), Flag(2), Open(1)], Cause.FORCED_GUESS, "Waiting wouldn’t have"),
    ],
)
def test_each_kind_of_loss_gets_its_verdict(rows, moves, cause, words):
    loss = reviewed(layout_from(*rows), *moves).verdict
    assert loss.cause is cause
    assert words in coaching.verdict(loss, ByPlace(loss.position))


def test_a_review_has_the_chance_of_survival_and_the_longest_pauses():
    result = reviewed(layout_from(".*.*.*.."), Open(7), Flag(5), Open(4), Open(2), Open(0))
    assert [move.cell for move in result.moves] == [4, 2, 0]
    assert result.moves[-1].survival == pytest.approx(
        prod(1 - move.judgement.risk for move in result.moves)
    )
    assert 0 < result.survival < 1
    assert (result.verdict, [pause.length_ms for pause in result.pauses]) == (None, [700, 500, 300])


def test_the_coach_never_blames_the_adviser():
    games = [advised_game(Board(9, 9, 17), seed) for seed in range(60)]
    games += [advised_game(PRESETS["expert"], seed) for seed in range(6)]
    reviews = [finish(review(playback_of(record))) for record in games]
    grades = {move.judgement.grade for each in reviews for move in each.moves}
    assert grades == {Grade.PROVEN, Grade.BEST_GUESS}
    assert {each.verdict and each.verdict.cause for each in reviews} == {None, Cause.FORCED_GUESS}


def test_a_forced_guess_that_was_not_the_best_is_not_called_bad_luck():
    layout = layout_from("*...", "....", "....", "...*")
    loss = reviewed(layout, Open(1), Open(0)).verdict
    assert (loss.cause, loss.judgement.grade) == (Cause.FORCED_GUESS, Grade.WEAKER_GUESS)
    assert coaching.heading(loss) == "There was a better guess"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("guess-43-beside-14", "was 43%. Row 7, column 5 was safer, at 14%."),
        ("guess-48-beside-1", "was 48%. Row 2, column 13 was safer, at 1%."),
    ],
)
def test_a_risk_that_the_adviser_takes_elsewhere_does_not_make_a_guess_the_best(name, words):
    loss = finish(verdict(sample(name)))
    assert loss.judgement.grade is Grade.WEAKER_GUESS
    assert coaching.verdict(loss, ByPlace(loss.position)).endswith(words)
    assert loss.marks == Marks(guess=(loss.judgement.best.cell,))


def test_what_is_said_of_a_forced_guess_is_true_of_that_cell():
    said = set()
    for position in (small_position(seed, most_hidden=7) for seed in range(1500)):
        odds, closed = finish(find_odds(position)), set(hidden_cells(position))
        if odds.safe or closed == odds.mines:
            continue
        layouts, cells = all_layouts(position), closed - odds.mines
        wins = {cell: most_wins(position.grid, layouts, closed, first=cell) for cell in cells}
        for cell in cells:
            judgement = finish(judge(position, (cell,)))
            best = judgement.best
            said.add((judgement.grade, best.motive))
            assert best.risk == pytest.approx(odds.chances[best.cell])
            assert (best.cell == cell) == (judgement.grade is Grade.BEST_GUESS)
            if best.cell != cell:
                assert wins[best.cell] > wins[cell]
            elif best.motive is Motive.SAFEST:
                assert best.risk == pytest.approx(min(odds.chances[other] for other in cells))
            elif best.motive is Motive.ENDGAME:
                assert wins[cell] == max(wins.values())
    assert said >= {(Grade.BEST_GUESS, Motive.ENDGAME), (Grade.WEAKER_GUESS, Motive.ENDGAME)}


def test_a_chord_is_listed_as_one_and_not_as_a_mine():
    layout = layout_from("..*..*", "..*...")
    result = reviewed(layout, Open(0), Open(3), Flag(4), Flag(9), Open(3))
    line = coaching.moment(result.moves[-1], Facing(layout.grid))[1]
    assert line == "Opening around row 1, column 4 had to hit a mine"
    assert (result.verdict.wrong_flags, result.verdict.marks.mine) == ((4, 9), (2, 8))


def test_a_wrong_flag_that_was_a_guess_is_marked_and_named():
    loss = reviewed(layout_from("*..."), Open(1), Flag(2), Open(1)).verdict
    assert loss.marks == Marks((1,), safe=(2,))
    words = coaching.verdict(loss, ByMark(loss.position))
    assert bracketed(words).endswith("the [1], but the [✓] cell had a flag and no mine.")


def test_survival_comes_back_after_each_undo():
    blunder = [Open(2), UNDO]
    result = reviewed(layout_from("..*.*."), Open(0), *blunder, *blunder, Open(3), *blunder)
    kept = pytest.approx(2 / 3)
    assert result.survival_line == [(1, 0), (2, 1), (3, 0), (4, 1), (5, kept), (6, 0), (7, kept)]
    assert coaching.summary(result).endswith("aside, the chance of surviving was 67%.")
