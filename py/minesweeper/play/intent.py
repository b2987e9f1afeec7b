"""The moves that a gesture stands for, given the dig/flag switch and the player's aids."""

from minesweeper.play.settings import Settings
from minesweeper.rules import Cell, Face, Flag, Move, Open, Position, Question


def in_flag_mode(move: Move, position: Position) -> Move:
    """Return `move` with opening and flagging swapped. A number still chords."""
    if position.face(move.cell).is_open or not isinstance(move, Open | Flag):
        return move
    return Flag(move.cell) if isinstance(move, Open) else Open(move.cell)


def with_aids(move: Move, position: Position, settings: Settings) -> list[Move]:
    cell, face = move.cell, position.face(move.cell)
    if isinstance(move, Flag):
        # Nothing, a flag, a question mark, and nothing again.
        if cell in position.questions or (settings.question_marks and face is Face.FLAG):
            return [Question(cell)]
    elif settings.flag_by_number and position.has_work(cell):
        hidden = position.around(cell, Face.HIDDEN)
        if len(hidden) + len(position.around(cell, Face.FLAG)) == face:
            return [Flag(mine) for mine in hidden]
    return [move]


def pressed_cells(position: Position, pending: Move | None) -> frozenset[Cell]:
    """Return the cells that look pressed while the button or finger for `pending` is down."""
    if pending is None:
        return frozenset()
    face = position.face(pending.cell)
    if face.is_open:  # Even without its flags, as players count its hidden neighbours this way.
        return frozenset(position.around(pending.cell, Face.HIDDEN))
    return frozenset([pending.cell] if face is Face.HIDDEN and isinstance(pending, Open) else [])
