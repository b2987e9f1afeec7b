"""How the daily boards stand, for the first screen, which cannot wait for the archive."""

from collections.abc import Mapping
from datetime import timedelta

from minesweeper.app import hooks
from minesweeper.app.core import App
from minesweeper.features.daily import first_words as words
from minesweeper.features.daily.view import DailyCard
from minesweeper.play.round import Round, Stage
from minesweeper.records.record import Origin
from minesweeper.records.streak import days_in_a_row

BEGUN = "daily-begun."
"""With a date after it, the key of the id of that day's first try, in whichever tab."""
_KEY = "daily-results"
_A_DAY_MS = 86_400_000
_A_MINUTE_MS = 60_000
_A_WHILE_MS = 1000


class Standing:
    """A copy of the archive's daily results, such as `2026-12-25+ 2026-12-26-`."""

    def __init__(self, app: App) -> None:
        self._app, self._store, self._clock = app, app.ports.store, app.ports.clock
        self.won: Mapping[str, bool] = {}
        self.refresh()

    def note(self, won: Mapping[str, bool]) -> None:
        text = " ".join(f"{day}{'+' if won[day] else '-'}" for day in won) or " "
        if text != self._store.read(_KEY):
            self._store.write(_KEY, text)
        self._show(won)

    def refresh(self) -> None:
        """The day may have changed, or another tab may have played."""
        stored = {each[:-1]: each.endswith("+") for each in self._store.read(_KEY).split()}
        self._show(stored or self.won)

    def result(self, day: str) -> str:
        return "" if day not in self.won else "won" if self.won[day] else "lost"

    def offers_today_after(self, game: Round) -> bool:
        """Whether this finished game is another day's, while today's board waits."""
        today = str(self._clock.today())
        return game.record.day != today and not self.result(today)

    def line_after(self, game: Round) -> str:
        """What a finished game's result says of the streak and of the next board, if anything."""
        day = game.record.day
        if game.record.origin is Origin.DAILY:
            return words.after_game(self.streak, self.next_board) if self.result(day) else ""
        return words.does_not_count() if day and game.stage is Stage.WON else ""

    async def keep_up(self) -> None:
        """Follow the time until the next board, minute by minute."""
        # Games that were stored by a release which kept no such copy.
        if self._store.read("asked-to-persist") and not self._store.read(_KEY):
            await self._clock.sleep(_A_WHILE_MS)
            if await self._app.ports.download.finish():
                await self._app.call(hooks.READ_GAMES)
        while True:
            await self._clock.sleep(self._clock.ms_to_midnight() % _A_MINUTE_MS or _A_MINUTE_MS)
            self.refresh()

    def _show(self, won: Mapping[str, bool]) -> None:
        self.won, today = won, self._clock.today()
        self.streak = days_in_a_row(won, today)
        week = tuple(self.result(str(today - timedelta(back))) for back in range(6, -1, -1))
        tomorrow = self.result(str(today + timedelta(1)))
        wait_ms = self._clock.ms_to_midnight() + (_A_DAY_MS if tomorrow else 0)
        self.next_board = words.next_board(wait_ms) if week[-1] else words.today_waits()
        is_begun = bool(self._store.read(BEGUN + str(today)))
        self.card = DailyCard(
            words.today(week[-1], is_begun=is_begun),
            words.streak(self.streak) or words.no_streak(week[-1], tomorrow),
            words.badge(self.streak, is_won=week[-1] == "won"),
            week,
        )
