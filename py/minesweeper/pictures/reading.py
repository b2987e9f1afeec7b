"""What was read from a picture, and how a person mends it."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from minesweeper.records.crop import Side, cropped
from minesweeper.rules import Cell, Face, Grid, Position

if TYPE_CHECKING:  # The Solver's page needs this module, and none of the reader.
    from minesweeper.pictures.sights import Sight

SYMBOLS = "012345678?F"


@dataclass(frozen=True, slots=True)
class PictureReading:
    grid: Grid
    faces: bytes
    box: tuple[int, int, int, int]
    """The left, top, right and bottom of the cells, in the picture's pixels."""
    looks: tuple[int, ...]
    """For each cell, a number that it shares with those that look like it."""
    doubtful: frozenset[Cell]
    covered: frozenset[Cell]
    """The cells that are plainly not open, whatever else may be in doubt about them."""
    cut: frozenset[Side]
    """The sides past which the board goes on."""
    unsure: frozenset[Side]
    """The sides that no frame shows to be the board's own. There are none if a side is cut."""
    sights: "tuple[Sight | None, ...]" = field(default=(), repr=False)
    """The sight of each cell's look, or None for a cell that something lies over."""
    counted: int | None = None
    """The total of mines by the picture's counter, once `with_counter` has found one."""

    @property
    def rows(self) -> list[str]:
        """Return the rows as text: digits, `?` for a hidden cell and `F` for a flag."""
        return ["".join(row) for row in self.grid.rows([SYMBOLS[face] for face in self.faces])]

    def position(self, mines: int | None = None) -> Position:
        """Return the position to solve. A doubtful cell that may be open is left out of it."""
        as_read = Position(self.grid, mines, self.faces)
        return cropped(as_read, self.cut, self.doubtful - self.covered, unsure=self.unsure)

    def like(self, cell: Cell) -> list[Cell]:
        return [other for other, look in enumerate(self.looks) if look == self.looks[cell]]

    def mended(self, cells: list[Cell], face: Face) -> "PictureReading":
        faces = bytearray(self.faces)
        for cell in cells:
            faces[cell] = face
        return replace(self, faces=bytes(faces), doubtful=self.doubtful.difference(cells))
