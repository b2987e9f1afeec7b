"""What was read from a picture, and how a person mends it."""

from dataclasses import dataclass, replace

from minesweeper.pictures.parts import Part, Side
from minesweeper.rules.grid import Cell, Grid
from minesweeper.rules.position import Face, Position


@dataclass(frozen=True, slots=True)
class Reading:
    grid: Grid
    faces: bytes
    box: tuple[int, int, int, int]
    """The left, top, right and bottom of the cells, in the picture's pixels."""
    looks: tuple[int, ...]
    """For each cell, a number that it shares with those that look like it."""
    doubtful: frozenset[Cell]
    cut: frozenset[Side]
    """The sides past which the board goes on."""
    flush: frozenset[Side]
    """Those that end with the picture, and were taken for the board's own."""

    def position(self, mines: int | None = None) -> Position:
        """With a row or column of hidden cells past each cut side, and then with no count."""
        part = Part(self.grid, self.cut)
        faces = bytes(part.padded(list(self.faces), Face.HIDDEN))
        return Position(part.grid, None if self.cut else mines, faces)

    def like(self, cell: Cell) -> list[Cell]:
        return [other for other, look in enumerate(self.looks) if look == self.looks[cell]]

    def mended(self, cells: list[Cell], face: Face) -> "Reading":
        faces = bytearray(self.faces)
        for cell in cells:
            faces[cell] = face
        return replace(self, faces=bytes(faces), doubtful=self.doubtful.difference(cells))
