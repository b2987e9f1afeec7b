"""What the statistics and the speed tools both count: today's games, and those that were left."""

from collections import Counter
from collections.abc import Sequence

from minesweeper.app.core import App
from minesweeper.app.ports import Clock
from minesweeper.records import Record
from minesweeper.records.measures import count_clicks
from minesweeper.records.summary import Summary, kind_of
from minesweeper.records.totals import LONGEST_DAY_MS
from minesweeper.wording import saved_games as words
from minesweeper.wording.tables import day_played


def todays_line(games: Sequence[Summary], clock: Clock) -> str:
    """Return a line that sums up those of the games that were played today."""
    now_ms = clock.date_ms()
    today = clock.date_text(now_ms)
    lately = (game for game in games if game.counts and now_ms - game.date_ms < LONGEST_DAY_MS)
    todays = [game for game in lately if day_played(game, clock.date_text) == today]
    restarts = sum(game.is_restart for game in todays)
    return words.today(
        games=len(todays) - restarts,
        wins=sum(game.won for game in todays),
        best_ms=min((game.time_ms for game in todays if game.can_be_best), default=None),
        restarts=restarts,
    )


def left_games(app: App) -> list[Summary]:
    """Return this tab's waiting games as they would count if given up now, without their 3BV."""
    return [_as_left(game.record) for game in app.waiting_games if game.has_opened]


def _as_left(record: Record) -> Summary:
    return Summary(
        kind_of(record),
        record.id,
        result="left",
        marks=record.origin.value,
        day=record.day or "-",
        date_ms=record.date_ms,
        time_ms=record.clock_ms,
        bbbv=0,
        solved_bbbv=0,
        clicks=sum(count_clicks(Counter(entry.act for entry in record.entries))),
    )
