"""Totals, streaks and bests over finished games. Practice counts for none of them."""

from collections.abc import Sequence
from datetime import date
from heapq import nsmallest
from itertools import groupby
from operator import attrgetter

from minesweeper.records.record import Origin
from minesweeper.records.streak import Streak, streak_of
from minesweeper.records.summary import Summary

_BEST_LISTED = 5


class Tally:
    """The totals of games of one kind, which are given oldest first."""

    def __init__(self, summaries: Sequence[Summary]) -> None:
        results = [game.won for game in summaries if game.counts]
        runs = [len(list(run)) if won else 0 for won, run in groupby(results)]
        self.games, self.wins = len(results), sum(results)
        self.streak, self.longest_streak = runs[-1] if runs else 0, max(runs, default=0)
        self.timed = [game for game in summaries if game.can_be_best]
        """The wins that could set a best time, oldest first."""
        flagless = [game for game in self.timed if "flagless" in game.marks]
        self.best = nsmallest(_BEST_LISTED, self.timed, attrgetter("time_ms"))
        self.best_flagless = nsmallest(_BEST_LISTED, flagless, attrgetter("time_ms"))


def dailies(summaries: Sequence[Summary]) -> dict[str, Summary]:
    """Return the first try at each daily board, by its date. `summaries` are oldest first."""
    daily = Origin.DAILY.value  # An enum's value is slow to get, and there may be thousands.
    tries = (game for game in reversed(summaries) if game.marks.startswith(daily))
    return {game.day: game for game in tries}


def daily_streak(summaries: Sequence[Summary], today: date) -> Streak:
    return streak_of({day: game.won for day, game in dailies(summaries).items()}, today)
