"""What the daily board shows: its card and its calendar."""

from typing import NamedTuple


class DailyCard(NamedTuple):
    title: str
    line: str
    badge: str
    week: tuple[str, ...]
    """The last seven days, each `won`, `lost` or nothing."""


class Day(NamedTuple):
    date: str
    number: int
    name: str
    result: str
    is_today: bool
    is_out: bool


class CalendarPanel(NamedTuple):
    month: str
    earlier: str
    later: str
    weekdays: tuple[str, ...]
    first_column: int
    days: tuple[Day, ...]
    streak: str
