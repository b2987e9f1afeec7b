"""The rounds of a board are those that a naive grader finds, or are said to be a lower bound."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from minesweeper.jobs import finish
from minesweeper.rules import Board, Grid, Layout, deal
from minesweeper.rules.shapes import GRIDS, WrappedGrid
from minesweeper.solver import depth
from minesweeper.solver.depth import rounds_from, rounds_of
from tests.solver.naive import naive_rounds

PUZZLES = Path(__file__).parents[3] / "shared" / "puzzles.jsonl"


def layout_of(rows, shape=Grid):
    mines = (cell for cell, sign in enumerate("".join(rows)) if sign == "*")
    return Layout(shape(len(rows[0]), len(rows)), frozenset(mines))


def puzzles(shape, count):
    """Small boards with some cells given and some silent."""
    random = Random(1)
    for _ in range(count):
        grid = shape(5, 4)
        cells = random.sample(range(grid.area), grid.area)
        mines = random.randint(4, 9)
        safe = cells[mines:]
        yield Layout(grid, frozenset(cells[:mines])), safe[:6], random.sample(safe, 2)


@pytest.mark.parametrize("shape", GRIDS.values())
def test_the_rounds_are_those_of_a_naive_grader(shape):
    seen = Counter()
    for puzzle in puzzles(shape, 25 if shape is WrappedGrid else 60):
        rounds = finish(rounds_from(*puzzle))
        expected = naive_rounds(*puzzle)
        assert rounds.is_exact
        assert [*rounds.sizes, *[0] * rounds.needs_guess] == expected
        seen.update(expected)
    assert seen.keys() >= {0, 1, 2, 3, 4}


def test_the_mine_count_is_a_clue_and_the_last_mines_need_no_round():
    assert finish(rounds_of(layout_of([".*.."]), 0)).sizes == (1, 1)
    assert finish(rounds_of(layout_of(["..**"]), 0)).sizes == (1,)
    assert finish(rounds_of(layout_of([".*.*"]), 0)).needs_guess


def test_play_cannot_start_on_a_mine():
    with pytest.raises(ValueError, match="on a mine"):
        finish(rounds_of(layout_of([".*.."]), 1))


@pytest.mark.parametrize(("limit", "work"), [("ROUND_LIMIT", 100), ("BOARD_LIMIT", 600)])
def test_past_a_limit_the_depth_is_a_lower_bound(monkeypatch, limit, work):
    truths = [(puzzle, finish(rounds_from(*puzzle))) for puzzle in puzzles(Grid, 100)]
    monkeypatch.setattr(depth, limit, work)
    cut_short = 0
    for puzzle, truth in truths:
        rounds = finish(rounds_from(*puzzle))
        assert rounds == truth or not rounds.is_exact
        assert truth.needs_guess or (rounds.depth <= truth.depth and not rounds.needs_guess)
        cut_short += not rounds.is_exact
    assert cut_short


def test_the_largest_board_is_graded_in_many_slices():
    board = Board(200, 200, 5000)
    layout = deal(board, board.grid.centre, Random(1))
    slices = sum(1 for _ in rounds_of(layout, board.grid.centre))
    assert slices > finish(rounds_of(layout, board.grid.centre)).sizes.count(1) / 2 > 50


@pytest.mark.skipif(not PUZZLES.is_file(), reason="no ../shared/puzzles.jsonl")
def test_the_shared_puzzles_have_their_stated_rounds():
    for puzzle in map(json.loads, PUZZLES.read_text().splitlines()):
        layout = layout_of(puzzle["rows"], GRIDS[puzzle["shape"]])
        given, silent = ([layout.grid.cell(*xy) for xy in puzzle[k]] for k in ("given", "silent"))
        rounds = finish(rounds_from(layout, given, silent))
        assert [size for size in rounds.sizes if size > 1] == puzzle["rounds"]
        assert (rounds.depth, rounds.is_exact, rounds.needs_guess) == (puzzle["depth"], True, False)
