"""The read-outs that a player can ask for: the cells around the cursor, its row, and the game."""

from itertools import groupby

from minesweeper.play.facing import Facing
from minesweeper.play.round import Stage
from minesweeper.rules import Cell, Face, Position
from minesweeper.wording.catalogue import _, ngettext, phrase, sentences, series
from minesweeper.wording.cells import StateAt, duration, place, size, state_at
from minesweeper.wording.speech import mines_left

_SHORTEST_RUN = 3
_STAGES = {
    None: phrase("Just looking."),
    Stage.FRESH: phrase("Not started."),
    Stage.RUNNING: phrase("Playing."),
    Stage.PAUSED: phrase("Paused."),
    Stage.WON: phrase("Won."),
    Stage.LOST: phrase("Lost."),
}


def around(position: Position, facing: Facing, cell: Cell, state_at: StateAt = state_at) -> str:
    """Read out the cells around `cell`, counts first, as those are often all that is needed."""

    def at(dx: int, dy: int) -> str:
        other = facing.beside(cell, dx, dy)
        return _("edge") if other is None else state_at(position, other)

    def line(dy: int) -> str:
        is_on_board = facing.beside(cell, 0, dy) is not None
        return series([at(dx, dy) for dx in (-1, 0, 1)]) if is_on_board else _("edge")

    hidden, flagged = (len(position.around(cell, face)) for face in (Face.HIDDEN, Face.FLAG))
    counts = {"state": at(0, 0).capitalize(), "hidden": hidden, "flagged": flagged}
    sides = {"above": line(-1), "left": at(-1, 0), "right": at(1, 0), "below": line(1)}
    return sentences(
        _("{state}, touching {hidden} hidden and {flagged} flagged.", **counts),
        _("Above: {above}. Left: {left}. Right: {right}. Below: {below}.", **sides),
    )


def row(position: Position, facing: Facing, cell: Cell, state_at: StateAt = state_at) -> str:
    """Read out the row of `cell`, with runs of like cells shortened."""
    y = facing.xy(cell)[1]
    parts: list[str] = []
    column = 0
    for name, run in groupby(state_at(position, each) for each in facing.row(y)):
        length = len(list(run))
        column += length
        if length >= _SHORTEST_RUN:
            # A run is told by its last column, as "3 hidden" would sound like a 3.
            parts.append(_("{state} to column {column}", state=name, column=column))
        else:
            parts += [name] * length
    return _("Row {row}: {cells}.", row=y + 1, cells=series(parts))


def game(
    position: Position, facing: Facing, cursor: Cell, stage: Stage | None, elapsed_ms: int
) -> str:
    """Read out the state of a game. A `stage` of None is a position that is only on show."""
    hidden, here = position.faces.count(Face.HIDDEN), place(facing, cursor)
    return sentences(
        _STAGES[stage](),
        mines_left(position),
        ngettext("{count} cell hidden.", "{count} cells hidden.", hidden),
        _("Time: {time}.", time=duration(elapsed_ms)) if elapsed_ms else "",
        _("The board is {size}, and the cursor is at {place}.", size=size(facing), place=here),
    )
