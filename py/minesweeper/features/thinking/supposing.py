"""What the player supposes of hidden cells, and which clues that breaks."""

import re
from typing import NamedTuple, Self

from minesweeper.rules import Cell, Face, Position

SAFE, MINE = "safe", "mine"
_MARK = re.compile(r"\b([sm])([0-9]{1,5})\b")


class Breaks(NamedTuple):
    """The clues that cannot be true if the pencil's marks and the flags are."""

    crowded: frozenset[Cell] = frozenset()
    """The numbers with too many mines."""
    cramped: frozenset[Cell] = frozenset()
    """The numbers with too little room for their mines."""
    is_count_crowded: bool = False
    is_count_cramped: bool = False


class Supposition(NamedTuple):
    safe: frozenset[Cell] = frozenset()
    mines: frozenset[Cell] = frozenset()

    @classmethod
    def read(cls, text: str, position: Position) -> Self:
        """Return the marks of a `text` whose cells are still hidden, and have no flag."""
        kinds = {int(cell): kind for kind, cell in _MARK.findall(text)}
        faces = position.faces
        hidden = [cell for cell in kinds if cell < len(faces) and faces[cell] == Face.HIDDEN]
        return cls(*(frozenset(cell for cell in hidden if kinds[cell] == each) for each in "sm"))

    @property
    def text(self) -> str:
        pairs = zip("sm", self, strict=True)
        return " ".join(f"{kind}{cell}" for kind, cells in pairs for cell in sorted(cells))

    def kind_at(self, cell: Cell) -> str:
        return SAFE if cell in self.safe else MINE if cell in self.mines else ""

    def having(self, cell: Cell, kind: str) -> "Supposition":
        """Return these marks with one of this kind at `cell`, or with none there."""
        safe, mines = (cells - {cell} for cells in self)
        return Supposition(
            safe | {cell} if kind == SAFE else safe, mines | {cell} if kind == MINE else mines
        )

    def breaks(self, position: Position) -> Breaks:
        """Return what the marks break. What the flags alone break is not blamed on them."""
        faces, neighbours = position.faces, position.grid.neighbours

        def numbers_beside(cells: frozenset[Cell]) -> set[Cell]:
            return {
                near for cell in cells for near in neighbours(cell) if faces[near] <= Face.EIGHT
            }

        def is_crowded(number: Cell) -> bool:
            mines = sum(faces[at] == Face.FLAG or at in self.mines for at in neighbours(number))
            return mines > faces[number]

        def is_cramped(number: Cell) -> bool:
            room = {at for at in neighbours(number) if Face.EIGHT < faces[at] < Face.SILENT}
            return len(room - self.safe) < faces[number]

        left = position.mines_left if any(self) else None
        return Breaks(
            frozenset(filter(is_crowded, numbers_beside(self.mines))),
            frozenset(filter(is_cramped, numbers_beside(self.safe))),
            left is not None and len(self.mines) > max(left, 0),
            left is not None and faces.count(Face.HIDDEN) - len(self.safe) < left,
        )
