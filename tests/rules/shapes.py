"""The shapes of grid, and which cells touch on each, worked out with no help from `Grid`."""

from functools import cache

from minesweeper.rules.board import Board
from minesweeper.rules.grid import Grid
from minesweeper.rules.shapes import HexGrid, KnightGrid, WrappedGrid


class Unhurried(Grid):
    """The plain squares, by the general code."""


OTHER_SHAPES = HexGrid, WrappedGrid, KnightGrid
SHAPES = Grid, Unhurried, *OTHER_SHAPES


@cache
def touching(grid):
    """For each cell, the set of those that it touches."""

    def touch(first, second):
        (y, x), (other_y, other_x) = divmod(first, grid.width), divmod(second, grid.width)
        across, down = abs(x - other_x), abs(y - other_y)
        if grid.shape == "hex":  # Their centres are one cell apart.
            return (x + y % 2 / 2 - other_x - other_y % 2 / 2) ** 2 + 0.75 * down**2 == 1
        if grid.shape == "wrap":
            across, down = min(across, grid.width - across), min(down, grid.height - down)
        return across * down == 2 if grid.shape == "knight" else max(across, down) == 1

    def within_reach(cell):
        y, x = divmod(cell, grid.width)
        ys, xs = range(y - 2, y + 3), range(x - 2, x + 3)
        return (y % grid.height * grid.width + x % grid.width for y in ys for x in xs)

    return [
        frozenset(other for other in within_reach(cell) if touch(cell, other))
        for cell in range(grid.area)
    ]


def board_on(kind, width, height, mines):
    return Board(width, height, mines, shape=kind.shape)
