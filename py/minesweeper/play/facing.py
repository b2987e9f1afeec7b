"""The one mapping between a board's cells and where the player is shown them.

A spot is a point of the board, in cell widths from its top left corner.
"""

from enum import Enum
from math import dist, floor
from typing import NamedTuple

from minesweeper.play.touch import Point
from minesweeper.rules import Cell, Grid, Shape

_FITS_EITHER_WAY = 9  # Cells. So a lesson stays as the page draws it.
_HEX_PITCH, _HEX_HEIGHT = 0.866, 1.1547  # Of a regular hexagon, as in shapes.css.
_SEAM = 0.1  # Within the gap between a wrapped board and the copies around it.


class Turning(Enum):
    """The shape of the boards that a screen turns, to fit them better."""

    NONE = "none"
    WIDE = "wide"
    TALL = "tall"


class Facing(NamedTuple):
    grid: Grid
    is_turned: bool = False
    """True if the board is shown a quarter turn clockwise, to match the screen."""

    @classmethod
    def on(cls, grid: Grid, turning: Turning) -> "Facing":
        if grid.shape is Shape.HEX:  # Turned, its rows would be crooked.
            return cls(grid)
        sides = grid.width, grid.height
        long, short = sides if turning is Turning.WIDE else sides[::-1]
        return cls(grid, turning is not Turning.NONE and long > max(short, _FITS_EITHER_WAY))

    @property
    def columns(self) -> int:
        return self.grid.height if self.is_turned else self.grid.width

    @property
    def rows(self) -> int:
        return self.grid.width if self.is_turned else self.grid.height

    def xy(self, cell: Cell) -> tuple[int, int]:
        y, x = divmod(cell, self.grid.width)
        return (self.grid.height - 1 - y, x) if self.is_turned else (x, y)

    def row(self, y: int) -> range:
        """Return the cells of a shown row, from the left."""
        width = self.grid.width
        if self.is_turned:
            return range(y, self.grid.area, width)[::-1]
        return range(y * width, (y + 1) * width)

    def cell(self, x: int, y: int) -> Cell | None:
        return self.row(y)[x] if 0 <= x < self.columns and 0 <= y < self.rows else None

    def beside(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """Return the cell that is shown `dx` to the right and `dy` below, or None past an edge."""
        return self.grid.beside(cell, dy, -dx) if self.is_turned else self.grid.beside(cell, dx, dy)

    def nearest(self, x: int, y: int) -> Cell:
        return self.row(min(max(y, 0), self.rows - 1))[min(max(x, 0), self.columns - 1)]

    @property
    def extent(self) -> Point:
        """The spot at the bottom right corner."""
        if self.grid.shape is Shape.HEX:
            return self.columns + 0.5, (self.rows - 1) * _HEX_PITCH + _HEX_HEIGHT
        return self.columns, self.rows

    def row_start(self, y: int) -> Point:
        """Return the spot at the top left of a shown row."""
        return (y % 2 / 2, y * _HEX_PITCH) if self.grid.shape is Shape.HEX else (0, y)

    def centre(self, cell: Cell) -> Point:
        return self._centre(*self.xy(cell))

    def _centre(self, x: int, y: int) -> Point:
        left, top = self.row_start(y)
        return left + x + 0.5, top + (_HEX_HEIGHT if self.grid.shape is Shape.HEX else 1) / 2

    def at(self, spot: Point) -> Cell | None:
        """Return the cell that is drawn at a spot, or None off the board."""
        if self.grid.shape is not Shape.HEX:
            return self.cell(floor(spot[0]), floor(spot[1]))
        lower = floor(spot[1] / _HEX_PITCH)  # Its points reach up into the row before.
        places = [(floor(spot[0] - self.row_start(y)[0]), y) for y in (lower - 1, lower)]
        return self.cell(*min(places, key=lambda place: dist(self._centre(*place), spot)))

    def copied_at(self, spot: Point) -> Cell | None:
        """Return the cell at a spot that is on a wrapped board, or on the copies around it."""
        x, y = (
            count - 1 if at < -_SEAM else 0 if at > count + _SEAM else floor(at)
            for at, count in zip(spot, (self.columns, self.rows), strict=True)
        )
        return self.cell(x, y)

    def in_lines(self, left: float, top: float, right: float, bottom: float) -> tuple[float, ...]:
        """Return the sides of a box of spots as the columns and rows that it holds whole."""
        if self.grid.shape is Shape.HEX:
            return left, top / _HEX_PITCH, right - 0.5, (bottom - _HEX_HEIGHT) / _HEX_PITCH + 1
        return left, top, right, bottom
