"""Totals, streaks and bests over finished games. Practice counts for none of them."""

from collections.abc import Sequence
from datetime import date
from heapq import nsmallest
from operator import attrgetter
from typing import NamedTuple

from minesweeper.records.record import Origin
from minesweeper.records.streak import Streak, streak_of
from minesweeper.records.summary import Summary

WINS_CHARTED = 40
_BEST_LISTED, _LOSSES_LOOKED_AT = 5, 20


class Counts(NamedTuple):
    """The running totals of one kind of game."""

    first_ms: int
    played: int = 0
    """Every game, with practice."""
    restarts: int = 0
    games: int = 0
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0


def counted(summaries: Sequence[Summary], before: Counts | None = None) -> Counts:
    """Return the counts after these games too, which are given oldest first."""
    before = before or Counts(summaries[0].date_ms if summaries else 0)
    first_ms, played, restarts, games, wins, streak, longest = before
    for game in summaries:
        restarts += game.is_restart
        if game.counts:
            streak = streak + 1 if game.won else 0
            games, wins, longest = games + 1, wins + game.won, max(longest, streak)
    return Counts(first_ms, played + len(summaries), restarts, games, wins, streak, longest)


class Tally:
    """The totals of games of one kind, oldest first. With their `counts`, it needs only some."""

    def __init__(self, summaries: Sequence[Summary], counts: Counts | None = None) -> None:
        self.summaries, counts = summaries, counts or counted(summaries)
        self.games, self.wins, self.restarts = counts.games, counts.wins, counts.restarts
        self.streak, self.longest_streak = counts.streak, counts.longest_streak
        lost = [game for game in summaries if game.result == "lost" and game.counts]
        self.latest_losses = lost[::-1][:_LOSSES_LOOKED_AT]
        """The last few games that ended on a mine and count, newest first."""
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
