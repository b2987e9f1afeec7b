"""The result of reading a text, with what had to be assumed for it."""

from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from minesweeper.records import Cause, Record, UnreadableError
from minesweeper.rules import Position

ROW_NUMBER = "1:"
"""A row's number, written so that it cannot be a cell."""


class Role(Enum):
    BLANK = auto()
    HIDDEN = auto()
    FLAG = auto()
    MINE = auto()


class Meaning(NamedTuple):
    symbol: str
    """The symbol as it was written. A space stands for a cell with nothing in it."""
    role: Role


class CountOnLine(NamedTuple):
    """A mine count that no header gave."""

    line: int
    mines: int


class OtherSize(NamedTuple):
    """A size in the words that the grid does not have, so it may be part of a board."""

    line: int
    width: int
    height: int


class Letters(NamedTuple):
    """A run of letters, from `first` to `last`, that each name a hidden cell."""

    first: str
    last: str


class RowNumbers(NamedTuple):
    """A first column that numbers the rows, though it looks like cells."""

    rows: int


Assumption: TypeAlias = Meaning | CountOnLine | OtherSize | Letters | RowNumbers


class Reading(NamedTuple):
    content: Record | Position
    assumed: tuple[Assumption, ...] = ()


class PositionTextError(UnreadableError):
    """Text that is not a position. Where one line is at fault, `values["line"]` is its number."""


class TwoReadingsError(PositionTextError):
    """A text whose numbers fit both `readings`.

    One of them has `values["symbol"]` as an open blank. If that is `ROW_NUMBER`, what is in
    doubt is the first column, and one of them has `RowNumbers`.
    """

    def __init__(self, cause: Cause, symbol: str, *readings: Reading) -> None:
        super().__init__(cause, symbol=symbol)
        self.readings = readings


def error_at(line: int, cause: Cause, **values: Any) -> PositionTextError:
    return PositionTextError(cause, line=line, **values)
