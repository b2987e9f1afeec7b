"""The grids that are not plain squares."""

from typing import ClassVar

from minesweeper.rules.grid import Cell, Grid, Shape

_LEAPS = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)]


class WrappedGrid(Grid):
    """Squares, with the edges joined left to right and top to bottom."""

    __slots__ = ()
    shape: ClassVar[Shape] = Shape.WRAP

    def beside(self, cell: Cell, dx: int, dy: int) -> Cell:
        x, y = self.xy(cell)
        return self.cell((x + dx) % self.width, (y + dy) % self.height)


class HexGrid(Grid):
    """Hexagons. The odd rows, counted from 0, lie half a cell to the right."""

    __slots__ = ()
    shape: ClassVar[Shape] = Shape.HEX

    def neighbours(self, cell: Cell) -> list[Cell]:
        right = self.xy(cell)[1] % 2
        left = right - 1
        steps = [(left, -1), (right, -1), (-1, 0), (1, 0), (left, 1), (right, 1)]
        return _reached(self, cell, steps)


class KnightGrid(Grid):
    """Squares, whose numbers count the cells that are a knight's move away."""

    __slots__ = ()
    shape: ClassVar[Shape] = Shape.KNIGHT

    def neighbours(self, cell: Cell) -> list[Cell]:
        return _reached(self, cell, _LEAPS)


def _reached(grid: Grid, cell: Cell, steps: list[tuple[int, int]]) -> list[Cell]:
    return [other for step in steps if (other := grid.beside(cell, *step)) is not None]


GRIDS = {kind.shape: kind for kind in (Grid, HexGrid, WrappedGrid, KnightGrid)}
"""The class of each shape's grid, as in `GRIDS[shape](width, height)`."""
