"""The daily's week, in which each board is harder than the day before's."""

from datetime import date
from enum import IntEnum

from minesweeper.rules import Board, Logic

FIRST_MONDAY = date(2027, 1, 18)
BOARD = Board(16, 12, 30)


class DayLevel(IntEnum):
    """How hard a daily board is. Each value is its weekday, and `tools.daily_book` defines them."""

    GENTLE = 1
    LIGHT = 2
    STEADY = 3
    TRICKY = 4
    TOUGH = 5
    DEEP = 6
    DEEPEST = 7

    @property
    def logic(self) -> Logic:
        if self >= DayLevel.DEEP:
            return Logic.DEEP
        return Logic.ANY if self >= DayLevel.TRICKY else Logic.SIMPLE


def level_of(day: date | str) -> DayLevel | None:
    """Return the level of a day's board, or None for an earlier day, and for "" or "-"."""
    if str(day) < str(FIRST_MONDAY):
        return None
    return DayLevel(date.fromisoformat(str(day)).isoweekday())
