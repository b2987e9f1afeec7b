"""Grids of other shapes, and which cells touch on each, worked out with no help from `Grid`."""

from functools import cache

from minesweeper.rules.board import Board
from minesweeper.rules.grid import Grid


class Wrapped(Grid):
    """The edges are joined, left to right and top to bottom."""

    def beside(self, cell, dx, dy):
        x, y = self.xy(cell)
        return self.cell((x + dx) % self.width, (y + dy) % self.height)


class Leaping(Grid):
    """A cell touches none of those beside it, but those a knight's move away."""

    def neighbours(self, cell):
        return [other for other in range(self.area) if 2 < self.distance(cell, other) < 2.5]


class Unhurried(Grid):
    """The plain squares, by the general code."""


SHAPES = Grid, Unhurried, Wrapped, Leaping


@cache
def touching(grid):
    """For each cell, the set of those that it touches."""

    def touch(first, second):
        across = abs(first % grid.width - second % grid.width)
        down = abs(first // grid.width - second // grid.width)
        if isinstance(grid, Wrapped):
            across, down = min(across, grid.width - across), min(down, grid.height - down)
        return across * down == 2 if isinstance(grid, Leaping) else max(across, down) == 1

    def within_reach(cell):
        y, x = divmod(cell, grid.width)
        ys, xs = range(y - 2, y + 3), range(x - 2, x + 3)
        return (y % grid.height * grid.width + x % grid.width for y in ys for x in xs)

    return [
        frozenset(other for other in within_reach(cell) if touch(cell, other))
        for cell in range(grid.area)
    ]


def board_on(shape, width, height, mines):
    class Shaped(Board):
        grid = shape(width, height)

    return Shaped(width, height, mines)
