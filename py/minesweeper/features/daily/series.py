"""The daily boards' own figures, for the statistics."""

from minesweeper.app import App, handles, hooks
from minesweeper.features.daily import words
from minesweeper.records.statistics import dailies, daily_streak
from minesweeper.records.summary import Summary


@handles(hooks.SERIES)
def _pick(app: App, dated: list[Summary]) -> hooks.Series:
    """Give the first try at each day's board, and any practice on them."""
    first_tries = dailies(dated)
    own = [game for game in dated if not game.counts or first_tries.get(game.day) is game]
    streak = words.streak_figure(daily_streak(dated, app.ports.clock.today()))
    return hooks.Series("daily", words.name(), own, streak, bool(app.game.record.day))
