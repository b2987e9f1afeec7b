"""How the daily boards stand, and which game counts for a day.

That is the first in which the player opens a cell, in whichever tab and by whichever link the mines
came. It must be over by the end of that day.
"""

from collections.abc import Mapping
from datetime import date, timedelta

from minesweeper.app import App, hooks
from minesweeper.features.daily import first_words as words
from minesweeper.features.daily.view import DailyCard, DayResult
from minesweeper.play.round import Round, Stage
from minesweeper.records import Origin, Record
from minesweeper.records.streak import streak_of
from minesweeper.records.week import level_of
from minesweeper.wording import labels
from minesweeper.wording.catalogue import number

_BEGUN = "daily-begun."
"""With a date after it, the key of the id of that day's first try, in whichever tab."""
_KEY = "daily-results"
_A_DAY_MS = 86_400_000
_A_MINUTE_MS = 60_000
_A_WHILE_MS = 1000


class Standing:
    """The daily results, for the first screen, which cannot wait for the archive.

    It keeps a copy of them in the store, such as `2026-12-25+ 2026-12-26-`.
    """

    def __init__(self, app: App) -> None:
        self._app, self._store, self._clock = app, app.ports.store, app.ports.clock
        self._won: Mapping[str, bool] = {}
        self.texts_to_share: dict[str, str] = {}
        """Made ahead, by game, as a browser opens its share sheet only straight after a tap."""
        self.refresh()

    def note_results(self, won: Mapping[str, bool]) -> None:
        """Take the results that the archive has, by day."""
        text = " ".join(f"{day}{'+' if won[day] else '-'}" for day in won) or " "
        if text != self._store.read(_KEY):
            self._store.write(_KEY, text)
        self._show(won)

    def note_begun(self, record: Record) -> None:
        """Let all tabs know of a first try that is under way, unless its day has one already."""
        store, today, key = self._store, str(self._clock.today()), _BEGUN + record.day
        if record.origin is Origin.DAILY and record.day >= today and not store.read(key):
            for earlier in store.keys_with(_BEGUN):
                if earlier < _BEGUN + today:
                    store.remove(earlier)
            store.write(key, record.id)
            self.refresh()

    def refresh(self) -> None:
        """Catch up with the time, and with what other tabs have played."""
        stored = {each[:-1]: each.endswith("+") for each in self._store.read(_KEY).split()}
        self._show(stored or self._won)

    def result(self, day: str) -> DayResult:
        if day not in self._won:
            return DayResult.UNPLAYED
        return DayResult.WON if self._won[day] else DayResult.LOST

    def mark(self, day: date) -> DayResult:
        """Return a day's result as the week and the calendar show it, with any spare's cover."""
        result = self.result(str(day))
        if day not in self.streak.covered:
            return result
        return DayResult.LOST_BUT_COVERED if result else DayResult.MISSED_BUT_COVERED

    def why_practice(self, record: Record, *, has_opened: bool) -> str:
        """Say why this unfinished game on a daily board cannot be its first try, if it cannot."""
        if record.day < str(self._clock.today()):
            return words.day_is_over()
        if not has_opened and self.result(record.day):
            return words.daily_was_played()
        if self._store.read(_BEGUN + record.day) not in ("", record.id):
            return words.daily_was_begun()
        return ""

    def line_after(self, game: Round) -> str:
        """Say how the streak stands after a finished game, if that has to do with it."""
        day = game.record.day
        if game.record.origin is Origin.DAILY:
            return words.after_game(self.streak, self.next_board) if self.result(day) else ""
        return words.does_not_count() if day and game.stage is Stage.WON else ""

    async def follow_time(self) -> None:
        """Refresh the card each minute, for it counts down to the next board."""
        # Games that were stored by a release which kept no such copy.
        if self._store.read("asked-to-persist") and not self._store.read(_KEY):
            await self._clock.sleep(_A_WHILE_MS)
            if await self._app.ports.download.finish():
                await self._app.call(hooks.READ_GAMES)
        while True:
            await self._clock.sleep(self._clock.ms_to_midnight() % _A_MINUTE_MS or _A_MINUTE_MS)
            self.refresh()

    def _show(self, won: Mapping[str, bool]) -> None:
        self._won, today = won, self._clock.today()
        streak = self.streak = streak_of(won, today)
        result, tomorrow = self.result(str(today)), self.result(str(today + timedelta(1)))
        wait_ms = self._clock.ms_to_midnight() + (_A_DAY_MS if tomorrow else 0)
        self.next_board = words.next_board(wait_ms) if result else words.today_waits()
        is_begun = bool(self._store.read(_BEGUN + str(today)))
        week = [today + timedelta(day - today.weekday()) for day in range(7)]
        covered = [self._clock.day_text(day, "day") for day in week if day in streak.covered]
        level = level_of(today)
        self.card = DailyCard(
            words.today(result),
            words.streak(streak.days, covered),
            number(streak.days),
            tuple(map(self.mark, week)),
            words.action(result, is_begun=is_begun),
            today.weekday(),
            note=words.spares(streak) if streak.days else words.no_streak(streak, result, tomorrow),
            level=labels.day_level(level) if level else "",
        )
