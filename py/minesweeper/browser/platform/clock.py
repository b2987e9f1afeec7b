"""The time, the date and timers."""

from __future__ import annotations

from contextlib import ExitStack
from datetime import date
from functools import cached_property

import js

from minesweeper.app.activities import Signal
from minesweeper.app.ports import DayPart
from minesweeper.browser.dom import Timer, js_object
from minesweeper.wording import labels

_DAY_PARTS = {
    "day": {"dateStyle": "full"},
    "weekday": {"weekday": "short"},
    "month": {"month": "long", "year": "numeric"},
}
# The board has these digits in every language, and the daily boards this calendar.
_AS_THE_GAME = {"numberingSystem": "latn", "calendar": "gregory"}


class BrowserClock:
    def __init__(self, owner: ExitStack, locale: str) -> None:
        self._now, self._locale = js.performance.now, locale
        self._owner = owner.enter_context(ExitStack())
        self._idle: list[tuple[Timer, Signal]] = []
        """The timers that can be used again, as each holds a proxy."""

    def now_ms(self) -> float:
        return self._now()

    def date_ms(self) -> int:
        return int(js.Date.now())

    def today(self) -> date:
        now = js.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def ms_to_midnight(self) -> float:
        today = self.today()
        return js.Date.new(today.year, today.month - 1, today.day + 1).getTime() - js.Date.now()

    def first_weekday(self) -> int:
        locale = js.Intl.Locale.new(self._locale)
        return locale.getWeekInfo().firstDay - 1 if hasattr(locale, "getWeekInfo") else 0

    def day_text(self, day: date, part: DayPart) -> str:
        moment = js.Date.new(day.year, day.month - 1, day.day)
        return moment.toLocaleDateString(
            self._locale, js_object(**_DAY_PARTS[part], **_AS_THE_GAME)
        )

    def date_text(self, date_ms: int, in_utc: bool = False, /) -> str:
        dates = self._utc_dates if in_utc else self._dates
        return dates.format(date_ms) if date_ms else labels.no_date()

    async def sleep(self, delay_ms: float) -> None:
        timer, rung = self._idle.pop() if self._idle else self._new_timer()
        timer.start(delay_ms)
        try:
            await rung
        finally:
            timer.stop()
            rung.forget()
            self._idle.append((timer, rung))

    def _new_timer(self) -> tuple[Timer, Signal]:
        rung = Signal()
        return Timer(self._owner, rung.fire), rung

    @cached_property
    def _dates(self) -> js.Intl.DateTimeFormat:
        return js.Intl.DateTimeFormat.new(self._locale, js_object(**_AS_THE_GAME))

    @cached_property
    def _utc_dates(self) -> js.Intl.DateTimeFormat:
        return js.Intl.DateTimeFormat.new(self._locale, js_object(timeZone="UTC", **_AS_THE_GAME))
