"""A deep board needs no guess, and has the deep rounds that were asked for."""

from random import Random

import pytest

from minesweeper.jobs import finish
from minesweeper.rules import Board, Logic
from minesweeper.solver import deep
from minesweeper.solver.answers import NoBoardError
from minesweeper.solver.deep import deal_deep
from minesweeper.solver.depth import rounds_of
from minesweeper.solver.no_guess import deal_no_guess
from tests.solver.naive import naive_rounds
from tests.solver.test_no_guess import by_exact_odds, can_finish


@pytest.mark.parametrize(
    ("board", "deals", "fewest"),
    [
        ("easy", 10, 1),
        ("beginner", 10, 1),
        ("arcade", 3, 3),
        ("expert", 2, 3),
        ("16x12x55", 1, 3),
        ("50x40x350", 1, 3),
    ],
)
def test_a_deal_is_deep_from_any_first_click(board, deals, fewest):
    board, random = Board.parse(board), Random(1)
    for _ in range(deals):
        first = random.randrange(board.grid.area)
        layout = finish(deal_no_guess(board, first, Logic.DEEP, random)).layout
        assert len(layout.mines) == board.mines
        assert layout.mines.isdisjoint([first, *board.grid.neighbours(first)])
        assert can_finish(layout, first, by_exact_odds)
        rounds = finish(rounds_of(layout, first))
        assert rounds.deep >= fewest
        assert rounds.depth <= 4


@pytest.mark.parametrize("rounds", [0, 1, 2])
def test_a_naive_grader_finds_exactly_the_rounds_that_were_asked_for(rounds):
    for seed in range(2):
        layout = finish(deal_deep(Board(10, 8, 14), 11, Random(seed), rounds, exactly=True))
        sizes = naive_rounds(layout, [11])
        assert [size for size in sizes if size not in (1, 2)] == [3] * rounds


@pytest.mark.parametrize("board", ["wrap-7x6x8", "hex-7x6x8", "knight-7x6x8"])
def test_another_shape_gets_a_deep_board(board):
    layout = finish(deal_no_guess(Board.parse(board), 0, Logic.DEEP, Random(1))).layout
    sizes = naive_rounds(layout, [0])
    assert (layout.grid, min(sizes), max(sizes) in (3, 4)) == (Board.parse(board).grid, 1, True)


@pytest.mark.parametrize("board", ["4x4x1", "200x200x100", "16x12x150"])
def test_a_hopeless_board_is_refused_at_once(board):
    with pytest.raises(NoBoardError, match="no deep"):
        next(deal_deep(Board.parse(board), 0, Random(1)))


def test_the_search_ends_at_its_limit_of_work(monkeypatch):
    monkeypatch.setattr(deep, "WORK_LIMIT", 1000)
    with pytest.raises(NoBoardError, match="no deep"):
        finish(deal_deep(Board(16, 12, 18), 0, Random(1)))
