"""The run of daily boards that were won."""

from collections.abc import Mapping
from datetime import date, timedelta


def days_in_a_row(won: Mapping[str, bool], today: date) -> int:
    """Return how many daily boards were won in a row. `won` has each first try, by its date.

    Until today's has been played, yesterday's run stands. Tomorrow's board, from a friend who is a
    day ahead, counts as soon as today's has been played.
    """
    day = today - timedelta(1)
    while day <= today and (day + timedelta(1)).isoformat() in won:
        day += timedelta(1)
    days = 0
    while won.get((day - timedelta(days)).isoformat()):
        days += 1
    return days
