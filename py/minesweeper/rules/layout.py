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
        """How many mines touch each cell."""
        # One long integer with a byte for each cell, and a spare column, adds all cells at once.
        width, height = self.grid.width, self.grid.height
        marks = bytearray((width + 1) * height)
        for mine in self.mines:
            marks[mine + mine // width] = 1
        mines, row_bits = int.from_bytes(marks, "little"), 8 * (width + 1)
        across = mines + (mines << 8) + (mines >> 8)
        around = across + (across << row_bits) + (across >> row_bits) - mines
        counts = bytearray(around.to_bytes(len(marks) + width + 1, "little")[: len(marks)])
        del counts[width :: width + 1]
        return counts


def deal(board: Board, first: Cell, random: Random, *, classic: bool = False) -> Layout:
    """Place the mines outside the 3×3 around `first`, every such layout equally likely.

    With the `classic` start, only `first` itself is kept clear.
    """
    grid = board.grid
    grid.check(first)
    allowed = list(range(grid.area))
    for cell in [first] if classic else sorted([first, *grid.neighbours(first)], reverse=True):
        del allowed[cell]
    return Layout(grid, frozenset(random.sample(allowed, board.mines)))
