"""What a text was read as, and what had to be assumed for that."""

from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from minesweeper.records.errors import Cause, UnreadableError
from minesweeper.records.record import Record
from minesweeper.rules.position import Position

ROW_NUMBER = "1:"
"""A row's number, written so that it cannot be a cell."""


class Role(Enum):
    BLANK = auto()
    HIDDEN = auto()
    FLAG = auto()
    MINE = auto()


class Meaning(NamedTuple):
    symbol: str
    """A space stands for a cell with nothing in it."""
    role: Role


class CountOnLine(NamedTuple):
    """A mine count that no header gave."""

    line: int
    mines: int


class OtherSize(NamedTuple):
    """The words name a size that the grid does not have, so it may be part of a board."""

    line: int
    width: int
    height: int


class Letters(NamedTuple):
    """The letters from `first` to `last` each name a hidden cell."""

    first: str
    last: str


class RowNumbers(NamedTuple):
    """The first column numbers the rows, though it looks like cells."""

    rows: int


Assumption: TypeAlias = Meaning | CountOnLine | OtherSize | Letters | RowNumbers


class Reading(NamedTuple):
    content: Record | Position
    assumed: tuple[Assumption, ...] = ()


class PositionTextError(UnreadableError):
    """Text that is not a position. Where one line is at fault, `values["line"]` is its number."""


class TwoReadingsError(PositionTextError):
    """The numbers fit both `readings`.

    One of them has `values["symbol"]` as an open blank. If that is `ROW_NUMBER`, what is in
    doubt is the first column, and one of them has `RowNumbers`.
    """

    readings: tuple[Reading, ...] = ()


def error_at(line: int, cause: Cause, **values: Any) -> PositionTextError:
    return PositionTextError(cause, line=line, **values)
