"""Which cells look pressed while a button or finger is down."""

from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Move, Open
from minesweeper.rules.position import Face, Position


def pressed_cells(position: Position, pending: Move | None) -> frozenset[Cell]:
    """A number shows its hidden neighbours even without its flags: players count with that."""
    if pending is None:
        return frozenset()
    face = position.face(pending.cell)
    if face.is_open:
        return frozenset(position.around(pending.cell, Face.HIDDEN))
    if face is Face.HIDDEN and isinstance(pending, Open):
        return frozenset([pending.cell])
    return frozenset()
