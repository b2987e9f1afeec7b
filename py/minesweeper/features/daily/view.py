"""What the daily board shows: its card and its calendar."""

from enum import StrEnum
from typing import NamedTuple


class DayResult(StrEnum):
    """How a day's first try went. Each value is a `data-result` for the styles."""

    UNPLAYED = ""
    WON = "won"
    LOST = "lost"


class DailyCard(NamedTuple):
    """The button that leads to today's board, and the streak beside its place's name."""

    title: str
    line: str
    badge: str
    week: tuple[DayResult, ...]
    """The last seven days, which end with today."""


class Day(NamedTuple):
    """One day's button in the calendar."""

    date: str
    number: int
    name: str
    result: DayResult
    is_today: bool
    is_out: bool


class CalendarPanel(NamedTuple):
    """One month of the calendar."""

    month: str
    earlier: str
    later: str
    """The first day of the next month, or nothing if that is still to come."""
    weekdays: tuple[str, ...]
    first_column: int
    days: tuple[Day, ...]
    streak: str
