"""What a gesture means, given the dig/flag switch and the player's aids."""

from minesweeper.play.settings import Settings
from minesweeper.rules.moves import Flag, Move, Open, Question
from minesweeper.rules.position import Face, Position


def in_flag_mode(move: Move, position: Position) -> Move:
    """Opening and flagging change places, but a number still chords."""
    if position.face(move.cell).is_open:
        return move
    match move:
        case Open(cell):
            return Flag(cell)
        case Flag(cell):
            return Open(cell)
    return move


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
