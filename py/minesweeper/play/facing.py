"""The one mapping between a board's cells and the columns and rows that the player is shown."""

from enum import Enum
from typing import NamedTuple

from minesweeper.rules import Cell, Grid

_FITS_EITHER_WAY = 9  # Cells. So a lesson stays as the page draws it.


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
