"""Part of a board, as a position in which nothing on a cut side proves anything."""

from collections.abc import Iterable
from dataclasses import dataclass

from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Face, Position

SIDE_NAMES = ("left", "right", "top", "bottom")
LEFT_OUT = "O"
"""In a link or a text, an open cell whose number is not used."""


@dataclass(frozen=True, slots=True)
class Crop(Position):
    cut: tuple[str, ...] = ()
    """The sides past which the board goes on."""
    left_out: frozenset[Cell] = frozenset()
    """Open cells that show as hidden. They are no move to offer."""

    def marked(self, symbols: str) -> str:
        """`symbols` has one for each cell."""
        return "".join(LEFT_OUT if at in self.left_out else s for at, s in enumerate(symbols))


def cropped(position: Position, cut: Iterable[str], left_out: Iterable[Cell] = ()) -> Crop:
    """Open cells on the cut sides are left out too, and so is the whole board's mine count."""
    sides, grid, faces = set(cut), position.grid, bytearray(position.faces)
    rows = grid.rows(list(range(grid.area)))
    edges = ([row[0] for row in rows], [row[-1] for row in rows], rows[0], rows[-1])
    along = {name: edge for name, edge in zip(SIDE_NAMES, edges, strict=True) if name in sides}
    cells = {*left_out, *(at for edge in along.values() for at in edge if faces[at] <= Face.EIGHT)}
    for cell in cells:
        faces[cell] = Face.HIDDEN
    return Crop(grid, None, bytes(faces), cut=tuple(along), left_out=frozenset(cells))
