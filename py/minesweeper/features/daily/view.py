"""What the daily board shows: its card and its calendar."""

from enum import StrEnum
from typing import NamedTuple


class DayResult(StrEnum):
    """How a day's first try went. Each value is a `data-result` for the styles."""

    UNPLAYED = ""
    WON = "won"
    LOST = "lost"
    MISSED_BUT_COVERED = "covered"
    LOST_BUT_COVERED = "lost-covered"

    @property
    def is_covered(self) -> bool:
        return self in (DayResult.MISSED_BUT_COVERED, DayResult.LOST_BUT_COVERED)


class DailyCard(NamedTuple):
    """The button that leads to today's board."""

    title: str
    line: str
    """What is only said, as the flame and the week show it."""
    streak: str
    week: tuple[DayResult, ...]
    """This week's days, from Monday."""
    action: str
    """What a press does, or nothing if it only shows how today went."""
    weekday: int
    """Today's place in `week`."""
    note: str
    """What is shown under the week: how the spare days stand, or why there is no streak."""
    level: str
    """Today's level, if it has one. It takes the title's place until the board is played."""
    leads_to_calendar: bool = False


class Day(NamedTuple):
    """One day's button in the calendar."""

    date: str
    number: int
    name: str
    result: DayResult
    level: int
    """From 1 for the gentlest to 7, or 0 for a board that has no level."""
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
    spares: str
    next_spare: str
    wins_towards_it: int
    has_levels: bool
