"""Where the mines are."""

from dataclasses import dataclass
from random import Random

from minesweeper.rules.board import Board
from minesweeper.rules.grid import Cell, Grid


@dataclass(frozen=True, slots=True)
class Layout:
    grid: Grid
    mines: frozenset[Cell]

    def __post_init__(self) -> None:
        if self.mines:
            self.grid.check(min(self.mines))
            self.grid.check(max(self.mines))

    def numbers(self) -> bytearray:
        """Return how many mines touch each cell."""
        board = self.grid.bitboard
        mines = board.mask(self.mines)
        return bytearray(board.unpack(board.count_near(mines) - mines))


def deal(board: Board, first: Cell, random: Random, *, classic: bool = False) -> Layout:
    """Place the mines away from `first` and its neighbours, every such layout equally likely.

    With the `classic` start, only `first` itself is kept clear.
    """
    grid = board.grid
    grid.check(first)
    allowed = list(range(grid.area))
    for cell in [first] if classic else sorted([first, *grid.neighbours(first)], reverse=True):
        del allowed[cell]
    return Layout(grid, frozenset(random.sample(allowed, board.mines)))
