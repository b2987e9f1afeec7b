"""Today's games, in a line."""

from collections.abc import Sequence

from minesweeper.app.ports import Clock
from minesweeper.records.summary import Summary
from minesweeper.wording import saved_games as words
from minesweeper.wording.tables import day_played

_LONGEST_DAY_MS = 26 * 3_600_000


def todays_line(games: Sequence[Summary], clock: Clock) -> str:
    now_ms = clock.date_ms()
    today = clock.date_text(now_ms)
    lately = (game for game in games if game.counts and now_ms - game.date_ms < _LONGEST_DAY_MS)
    todays = [game for game in lately if day_played(game, clock.date_text) == today]
    restarts = sum(game.is_restart for game in todays)
    return words.today(
        games=len(todays) - restarts,
        wins=sum(game.won for game in todays),
        best_ms=min((game.time_ms for game in todays if game.can_be_best), default=None),
        restarts=restarts,
    )
