"""Names for cells, times and chances, which other messages take as parts."""

from collections.abc import Callable
from typing import TypeAlias

from minesweeper.play.facing import Facing
from minesweeper.rules import Cell, Face, Position
from minesweeper.wording.catalogue import _, decimal, ngettext, phrase, phrase_about, series

StateAt: TypeAlias = Callable[[Position, Cell], str]
"""A function that says what a cell shows, as `state_at` does for a bare board."""

_STATES = {
    Face.BLANK: phrase("blank"),
    Face.HIDDEN: phrase("hidden"),
    Face.FLAG: phrase("flagged"),
    Face.MINE: phrase("mine"),
    Face.HIT_MINE: phrase("mine, exploded"),
    Face.FLAGGED_MINE: phrase("mine, flagged"),
    Face.WRONG_FLAG: phrase("wrong flag"),
    Face.SILENT: phrase("safe, no number"),
}
percent_text = phrase_about("{percent}%")
seconds_text = phrase_about("{seconds} s")


def state(face: Face) -> str:
    return _STATES[face]() if face in _STATES else str(face.value)


def state_at(position: Position, cell: Cell) -> str:
    if cell in position.questions:
        return _("question mark")
    face = position.face(cell)
    return str(face.value) if position.shows_number(cell) else state(face)


def place(facing: Facing, cell: Cell) -> str:
    x, y = facing.xy(cell)
    return _("row {row}, column {column}", row=y + 1, column=x + 1)


def size(facing: Facing) -> str:
    columns = ngettext("{count} column", "{count} columns", facing.columns)
    rows = ngettext("{count} row", "{count} rows", facing.rows)
    return _("{columns} by {rows}", columns=columns, rows=rows)


def cell_name(
    position: Position, facing: Facing, cell: Cell, remark: str = "", state_at: StateAt = state_at
) -> str:
    """Return a cell's spoken name, state first, so that a listener can move on early."""
    return series([state_at(position, cell), *filter(None, [remark]), place(facing, cell)])


def duration(elapsed_ms: int) -> str:
    """Return a time in words, rounded down to agree with the clock."""
    minutes, rest_ms = divmod(elapsed_ms, 60_000)
    if not minutes:
        return _("{seconds} seconds", seconds=decimal(rest_ms // 10 / 100, 2))
    return _(
        "{minutes} {seconds}",
        minutes=ngettext("{count} minute", "{count} minutes", minutes),
        seconds=ngettext("{count} second", "{count} seconds", rest_ms // 1000),
    )


def seconds(time_ms: float, digits: int) -> str:
    return seconds_text(decimal(time_ms / 1000, digits))


def percent(fraction: float) -> int:
    """Return an uncertain chance in whole percent, which is never 0 or 100."""
    return min(99, max(1, round(100 * fraction)))


def chance(fraction: float) -> str:
    return _("under 1%") if fraction < 0.005 else percent_text(percent(fraction))
