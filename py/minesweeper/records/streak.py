"""The run of daily boards that were won, and the spare days that keep it going."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

WINS_FOR_A_SPARE = _A_WEEK = 7


class Streak(NamedTuple):
    days: int
    """The wins in the present run. A day that a spare covered adds nothing."""
    best: int
    spares: int
    wins_to_next_spare: int
    covered: frozenset[date]
    """The missed and lost days on which a spare was spent."""
    was_just_saved: bool
    """True if a spare covered the last day that counts so far."""
    has_just_earned: bool
    """True if the last day that counts is today or later, and its win earned a spare."""
    lately_ended: int
    """The wins in a run that ended in the last week, if no other has begun since. Otherwise 0."""


def streak_of(won: Mapping[str, bool], today: date) -> Streak:
    """Return how the streak stands. `won` has the result of each first try, by its date.

    Any seven wins earn a spare day. A missed or lost day spends one if there is a streak to keep,
    and with no spare ends the streak. Today counts once it has been played. Tomorrow's board, from
    a friend who is a day ahead, counts as soon as today's has been played.
    """
    results = _by_day_number(won)
    last = today.toordinal() - 1
    while last <= today.toordinal() and last + 1 in results:
        last += 1
    wins = sorted(day for day in results if results[day] and day <= last)
    days = best = spares = ended = 0
    covered: list[int] = []
    for count, (day, next_win) in enumerate(zip(wins, [*wins[1:], last + 1], strict=False), 1):
        days += 1
        best = max(best, days)
        spares += count % WINS_FOR_A_SPARE == 0
        gap = range(day + 1, next_win)
        covered += gap[:spares]
        ended = days if spares < len(gap) <= spares + _A_WEEK else 0
        days, spares = (days, spares - len(gap)) if len(gap) <= spares else (0, 0)
    to_go = WINS_FOR_A_SPARE - len(wins) % WINS_FOR_A_SPARE
    dates = frozenset(map(date.fromordinal, covered))
    has_earned = to_go == WINS_FOR_A_SPARE and last >= today.toordinal() and results[last]
    return Streak(days, best, spares, to_go, dates, last in covered, has_earned, ended)


def _by_day_number(won: Mapping[str, bool]) -> dict[int, bool]:
    results = {}
    for day in won:
        with suppress(ValueError):  # Damaged storage must not stop the first screen.
            results[date.fromisoformat(day).toordinal()] = won[day]
    return results
