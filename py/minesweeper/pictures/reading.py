"""What was read from a picture, and how a person mends it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from minesweeper.pictures.parts import Side, cells_along
from minesweeper.rules.grid import Cell, Grid
from minesweeper.rules.position import Face, Position
from minesweeper.solver.answers import Odds
from minesweeper.solver.left_out import odds_without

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
    cut: frozenset[Side]
    """The sides past which the board goes on."""
    flush: frozenset[Side]
    """Those that end with the picture, and were taken for the board's own."""

    @property
    def rows(self) -> list[str]:
        """Digits, `?` for a hidden cell and `F` for a flag."""
        return ["".join(row) for row in self.grid.rows([SYMBOLS[face] for face in self.faces])]

    @property
    def unusable(self) -> frozenset[Cell]:
        """The open cells that prove nothing: they are doubtful, or lie along a cut side."""
        cells = self.doubtful | cells_along(self.grid, self.cut)
        return frozenset(cell for cell in cells if self.faces[cell] <= Face.EIGHT)

    def position(self, mines: int | None = None) -> Position:
        """With the unusable cells hidden. A count would then mislead, so it is left out."""
        faces = _with_face(self.faces, self.unusable, Face.HIDDEN)
        return Position(self.grid, None if self.cut or self.unusable else mines, faces)

    def odds_of_closed(self, odds: Odds) -> Odds:
        """The odds of `position`, less what they say of cells that are open already."""
        return odds_without(odds, self.unusable)

    def like(self, cell: Cell) -> list[Cell]:
        return [other for other, look in enumerate(self.looks) if look == self.looks[cell]]

    def mended(self, cells: list[Cell], face: Face) -> "PictureReading":
        faces = _with_face(self.faces, cells, face)
        return replace(self, faces=faces, doubtful=self.doubtful.difference(cells))


def _with_face(faces: bytes, cells: Iterable[Cell], face: Face) -> bytes:
    changed = bytearray(faces)
    for cell in cells:
        changed[cell] = face
    return bytes(changed)
