"""Brute force checks each explanation from the board, the marks and the words, and nothing else."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from minesweeper.coach.analysis import analyse
from minesweeper.coach.marks import Marks, marks_of
from minesweeper.coach.verdicts import explain_move, verdict
from minesweeper.features.analysis.words import reason as solver_reason
from minesweeper.features.review.words import reason
from minesweeper.jobs import finish
from minesweeper.rules.board import Board
from minesweeper.rules.position import Face
from minesweeper.solver.answers import Proof, Technique
from minesweeper.solver.hints import find_hint
from minesweeper.wording import coaching, hints
from minesweeper.wording.pointing import ByMark, ByPlace
from tests.boards import position_from
from tests.coach.games import careless_game, sample
from tests.solver.oracle import all_layouts, can_satisfy, hidden_cells, small_position


def check(position, marks, text):
    assert marks.safe or marks.mine
    for sign, cells in (("✓", marks.safe), ("!", marks.mine), ("■", marks.known)):
        assert (sign in text) == bool(cells)
    assert ("●" in text) == bool(marks.shared)
    given = set(marks.known)
    if "Ignore" not in text:  # A reader takes a flag for a mine, unless it is what is in question.
        given |= set(position.showing(Face.FLAG)).difference(marks.safe, marks.mine)
    counted = re.search(r"exactly (\d+)|(\d+) mines? \w+ left|No mines are left", text)
    if counted:
        assert int(counted[1] or counted[2] or 0) == position.mines - len(given)

    def fits(supposed):
        mines = dict.fromkeys(given, 1) | supposed
        return can_satisfy(position, marks.clue, mines, count_mines=bool(counted))

    assert fits({})
    assert not any(fits({cell: 1}) for cell in marks.safe)
    assert not any(fits({cell: 0}) for cell in marks.mine)

    found = [len(given.intersection(position.grid.neighbours(clue))) for clue in marks.clue]
    lacking = [position.faces[clue] - mines for clue, mines in zip(marks.clue, found, strict=True)]
    if (len(lacking) > 2 or counted) and (sums := re.findall(r"needs? ([\d +]+)", text)):
        assert sorted(int(term) for each in sums for term in each.split("+")) == sorted(lacking)
        return
    for pattern, figures in (
        (r"needs (\d)", lacking[-1:]),
        (r"touches just (\d)", lacking[-1:]),
        (r"share only (\d)", lacking[:1]),
        (r"already has (\d)", found[:1]),
        (r"already touches (\d)", found),
    ):
        assert re.findall(pattern, text) in ([], [str(figure) for figure in figures])


def places(position, text):
    found = re.findall(r"ow (\d+), column (\d+)", text)
    return {position.grid.cell(int(x) - 1, int(y) - 1) for y, x in found}


def test_hints_and_the_analysis_board_hold_with_any_flags_or_none():
    seen = Counter()
    for seed in range(500):
        position, random = small_position(seed, most_hidden=13), Random(seed)
        layouts, share = all_layouts(position), random.choice([0, 0, 0.2, 0.5])
        position = position.with_flags(c for c in hidden_cells(position) if random.random() < share)
        point, hint = ByMark(position), finish(find_hint(position, 0))
        shown = [(hint, marks_of(hint, position), hint and hints.explain(hint, point))]
        for cell in hidden_cells(position):
            found = finish(analyse(position, cell, about_cursor=True))
            shown.append((found.answer, found.marks, solver_reason(found, point)))
        for answer, marks, text in shown:
            if isinstance(answer, Proof):
                check(position, marks, text)
                assert all(mines.issuperset(marks.known) for mines in layouts)
                assert places(position, hints.explain(answer, ByPlace(position))) >= {*marks.known}
                seen[answer.technique, bool(marks.known)] += 1
    assert seen[Technique.MINE_COUNT, True] > 20
    assert seen[Technique.ONE_NUMBER, True] > 20


def test_without_a_mine_count_all_that_holds_for_any_count_is_proven_and_no_more():
    seen = Counter()
    for seed in range(150):
        position, random = replace(small_position(seed, most_hidden=11), mines=None), Random(seed)
        hidden = hidden_cells(position)
        position = position.with_flags(cell for cell in hidden if random.random() < seed % 2 / 4)
        layouts = [
            layout
            for mines in range(len(hidden) + 1)
            for layout in all_layouts(replace(position, mines=mines))
        ]
        for cell in (None, *hidden):
            found = finish(analyse(position, cell or 0, about_cursor=cell is not None))
            text = solver_reason(found, ByMark(position))
            assert found.odds.mines == set(hidden).intersection(*layouts)
            assert found.odds.safe == set(hidden).difference(*layouts)
            assert "%" not in text
            unsure = set(hidden) - found.odds.safe - found.odds.mines
            is_stuck = unsure and not found.odds.safe if cell is None else cell in unsure
            has_numbers = min(position.faces) <= Face.EIGHT
            assert ("mine count" in text) == bool(is_stuck and has_numbers)
            if found.answer:
                check(position, found.marks, text)
                seen[found.answer.technique] += 1
    assert seen[Technique.CHAIN] > 3
    assert Technique.MINE_COUNT not in seen


def test_every_step_of_a_review_holds():
    seen = Counter()
    for seed in range(40):
        playback = careless_game(Board(7, 7, 10), seed, most_moves=25)
        for step in range(len(playback.steps)):
            move = finish(explain_move(playback, step))
            if move and isinstance(move.evidence, Proof):
                check(move.position, move.marks, reason(move, ByMark(move.position)))
                seen[move.evidence.technique, bool(move.marks.known)] += 1
    assert seen[Technique.CHAIN, True] > 3


@pytest.mark.parametrize(("name", "known"), [("proof-chain", 1), ("proof-mine-count", 7)])
def test_a_verdict_on_an_unflagged_board_marks_and_names_the_mines_that_it_builds_on(name, known):
    loss = finish(verdict(sample(name)))
    check(loss.position, loss.marks, coaching.verdict(loss, ByMark(loss.position)))
    premise = coaching.verdict(loss, ByPlace(loss.position)).partition(". ")[0]
    assert (places(loss.position, premise), len(loss.marks.known)) == ({*loss.marks.known}, known)


def test_flags_that_show_the_known_mines_need_no_mark():
    position = position_from("1F1???", mines=2)
    assert marks_of(finish(find_hint(position, 0)), position) == Marks((2,), safe=(3,))


def test_the_analysis_board_rings_a_contradiction_and_gives_an_unproven_cells_odds():
    broken = position_from("2?", mines=1)
    assert finish(analyse(broken, 0)).marks == Marks((0,))
    position = position_from("?1?", mines=1)
    found = finish(analyse(position, 0, about_cursor=True))
    assert solver_reason(found, ByMark(position)).endswith("Its risk is 50%.")
