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
        counts = bytearray(self.grid.area)
        steps = self.grid.steps
        for mine in self.mines:
            for step in steps[mine]:
                counts[mine + step] += 1
        return counts


def deal(board: Board, first: Cell, random: Random) -> Layout:
    """Place the mines outside the 3×3 around `first`, every such layout equally likely."""
    grid = board.grid
    grid.check(first)
    allowed = list(range(grid.area))
    for cell in sorted([first, *grid.neighbours(first)], reverse=True):
        del allowed[cell]
    return Layout(grid, frozenset(random.sample(allowed, board.mines)))
