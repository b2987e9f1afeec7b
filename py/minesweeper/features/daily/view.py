"""What the daily board shows: its card and its calendar."""

from enum import StrEnum
from typing import NamedTuple


class DayResult(StrEnum):
    """How a day's first try went. Each value is a `data-result` for the styles."""

    UNPLAYED = ""
    WON = "won"
    LOST = "lost"


class DailyCard(NamedTuple):
    """The button that leads to today's board."""

    title: str
    line: str
    streak: str
    week: tuple[DayResult, ...]
    """The last seven days, which end with today."""
    initials: tuple[str, ...]
    """The letter of each of those days."""
    action: str
    """What a press does, or nothing if it only shows how today went."""
    leads_to_calendar: bool = False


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
    next_board: str
