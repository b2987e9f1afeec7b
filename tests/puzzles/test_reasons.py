from itertools import combinations
from random import Random

import pytest

from minesweeper.jobs import finish
from minesweeper.puzzles.course import Chapter, course_puzzle
from minesweeper.puzzles.making import make
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.puzzles.reasons import counterexample, smallest_step
from minesweeper.rules import Board, Face, Shape
from minesweeper.solver import survey
from minesweeper.solver.answers import Technique
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.wording.hints import explain, where_to_look
from minesweeper.wording.pointing import ByPlace
from tests.boards import layout_from
from tests.puzzles.grader import touch


def every_layout(position):
    grid, faces = position.grid, position.faces
    covered = [cell for cell, face in enumerate(faces) if face in (Face.HIDDEN, Face.FLAG)]
    size = grid.shape, grid.width, grid.height
    numbers = [
        ({other for other in covered if touch(*size, grid.xy(cell), grid.xy(other))}, face)
        for cell, face in enumerate(faces)
        if face <= 8
    ]
    layouts = map(frozenset, combinations(covered, position.mines))
    return [mines for mines in layouts if all(len(near & mines) == n for near, n in numbers)]


def small_positions(shape):
    random = Random(1)
    for _ in range(6):
        puzzle = finish(make(Board(4, 4, 5, shape=shape), 2, random))
        yield puzzle.position()
        yield puzzle.position(sorted(puzzle.silent)[:3])


def test_a_zero_floods_nothing_and_a_silent_cell_shows_no_number():
    puzzle = Puzzle(layout_from("*...", "...."), frozenset([3]), frozenset([1]), 1)
    assert str(puzzle.position(opened=[1, 5], flags=[0])) == "F - ? 0\n? 1 ? ?"
    with pytest.raises(ValueError, match="is a mine"):
        puzzle.position(opened=[0])


@pytest.mark.parametrize("shape", Shape)
def test_the_odds_take_a_silent_cell_as_open_and_as_no_clue(shape):
    for position in small_positions(shape):
        layouts, odds, hidden = (
            every_layout(position),
            finish(find_odds(position)),
            position.hidden(),
        )
        shares = [sum(cell in mines for mines in layouts) / len(layouts) for cell in range(16)]
        assert odds.chances == [shares[cell] if cell in hidden else None for cell in range(16)]
        assert odds.safe == {cell for cell in hidden if not shares[cell]}
        if odds.safe:
            hint = finish(find_hint(position, 0))
            assert set() < {*hint.safe, *hint.mines} <= odds.safe | odds.mines


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize("work", [survey.WORK_LIMIT, 6])
def test_just_the_unproven_cells_have_a_counterexample_even_past_the_limit(
    shape, work, monkeypatch
):
    positions = list(small_positions(shape))
    monkeypatch.setattr(survey, "WORK_LIMIT", work)
    for position in positions:
        layouts = every_layout(position)
        for cell in range(16):
            found = finish(counterexample(position, cell))
            fitting = [mines for mines in layouts if cell in mines]
            assert found.mines in fitting if fitting else found is None


@pytest.mark.parametrize("shape", Shape)
def test_a_counterexample_drops_only_flags_that_cannot_stay(shape):
    random = Random(2)
    for position in small_positions(shape):
        layouts = every_layout(position)
        for cell in position.hidden():
            flags = set(random.sample(position.hidden(), 3)) - {cell}
            if found := finish(counterexample(position.with_flags(flags), cell)):
                kept = flags & found.mines
                assert not any(cell in mines and kept < flags & mines for mines in layouts)


@pytest.mark.parametrize("chapter", Chapter)
def test_hints_finish_a_puzzle_by_steps_within_its_depth(chapter):
    for puzzle in (course_puzzle(chapter, index) for index in (0, 12, 19)):
        opened, flags = set(), set()
        while opened != puzzle.to_open:
            position = puzzle.position(opened, flags)
            proof, point = finish(smallest_step(position, 0)), ByPlace(position)
            assert len(proof.clues) + (proof.technique is Technique.MINE_COUNT) <= puzzle.depth
            assert all([where_to_look(proof, point), explain(proof, point)])
            assert set(proof.mines) <= puzzle.layout.mines
            assert {*proof.safe, *proof.mines} - opened - flags
            opened.update(proof.safe)
            flags.update(proof.mines)


def test_a_wrong_flag_is_shown_up_first_unless_a_smaller_step_is_there():
    layout = layout_from("....", "....", "*..*", "....")
    puzzle = Puzzle(layout, frozenset([0, 3, 12, 13]), frozenset(), 2)
    assert 7 in finish(smallest_step(puzzle.position(flags=[7]), near=0)).safe
    assert finish(smallest_step(puzzle.position(flags=[14]), near=0)).clues == (0,)
