"""The read-outs that a player can ask for: the cells around the cursor, its row, and the game."""

from itertools import groupby

from minesweeper.play.facing import Facing
from minesweeper.play.round import Stage
from minesweeper.rules import Cell, Face, Position, Shape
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

    def side(dx: int, dy: int) -> str:
        if facing.beside(cell, dx, dy) is None:
            return _("edge")
        cells = series([at(each, dy) for each in (-1, 0, 1)]) if dy else at(dx, 0)
        is_across = facing.cell(x + dx, y + dy) is None
        return _("across the edge, {cells}", cells=cells) if is_across else cells

    (x, y), shape = facing.xy(cell), facing.grid.shape
    hidden, flagged = (len(position.around(cell, face)) for face in (Face.HIDDEN, Face.FLAG))
    counts = {"state": at(0, 0).capitalize(), "hidden": hidden, "flagged": flagged}
    if shape is Shape.KNIGHT:
        leaps = [(other, *facing.xy(other)) for other in facing.grid.neighbours(cell)]
        leaps.sort(key=lambda leap: leap[::-1])
        return sentences(
            _(
                "{state}, with {hidden} hidden and {flagged} flagged a knight’s move away.",
                **counts,
            ),
            *(_leap(to_x - x, to_y - y, state_at(position, other)) for other, to_x, to_y in leaps),
        )
    touching = _("{state}, touching {hidden} hidden and {flagged} flagged.", **counts)
    if shape is Shape.HEX:
        left, right = y % 2 - 1, y % 2
        return sentences(
            touching,
            _("Up left: {left}. Up right: {right}.", left=at(left, -1), right=at(right, -1)),
            _("Left: {left}. Right: {right}.", left=at(-1, 0), right=at(1, 0)),
            _("Down left: {left}. Down right: {right}.", left=at(left, 1), right=at(right, 1)),
        )
    sides = {"above": side(0, -1), "left": side(-1, 0), "right": side(1, 0), "below": side(0, 1)}
    return sentences(
        touching, _("Above: {above}. Left: {left}. Right: {right}. Below: {below}.", **sides)
    )


def _leap(dx: int, dy: int, state: str) -> str:
    parts = {"rows": abs(dy), "columns": abs(dx), "state": state}
    if dy < 0 and dx < 0:
        return _("{rows} up, {columns} left: {state}.", **parts)
    if dy < 0:
        return _("{rows} up, {columns} right: {state}.", **parts)
    if dx < 0:
        return _("{rows} down, {columns} left: {state}.", **parts)
    return _("{rows} down, {columns} right: {state}.", **parts)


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
