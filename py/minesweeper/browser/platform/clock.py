"""The time, the date and timers."""

from __future__ import annotations

from contextlib import ExitStack
from datetime import date

import js

from minesweeper.app.activities import Signal
from minesweeper.app.ports import DayPart
from minesweeper.browser.dom import js_object, owned_proxy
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
        self._now, self._date_now, self._locale = js.performance.now, js.Date.now, locale
        self._sleepers: dict[int, Signal] = {}
        self._wake = owned_proxy(owner, lambda name: self._sleepers[name].fire())
        self._formats: dict[bool, js.Intl.DateTimeFormat] = {}

    def now_ms(self) -> float:
        return self._now()

    def date_ms(self) -> int:
        return int(self._date_now())

    def today(self) -> date:
        now = js.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def ms_to_midnight(self) -> float:
        today = self.today()
        return js.Date.new(today.year, today.month - 1, today.day + 1).getTime() - js.Date.now()

    def day_text(self, day: date, part: DayPart) -> str:
        options = js_object(**_DAY_PARTS[part], **_AS_THE_GAME)
        moment = js.Date.new(day.year, day.month - 1, day.day)
        return moment.toLocaleDateString(self._locale, options)

    def date_text(self, date_ms: int, in_utc: bool = False, /) -> str:
        if in_utc not in self._formats:
            options = js_object(**_AS_THE_GAME, **({"timeZone": "UTC"} if in_utc else {}))
            self._formats[in_utc] = js.Intl.DateTimeFormat.new(self._locale, options)
        return self._formats[in_utc].format(date_ms) if date_ms else labels.no_date()

    async def sleep(self, delay_ms: float) -> None:
        alarm = Signal()
        self._sleepers[id(alarm)] = alarm
        timeout = js.setTimeout(self._wake, delay_ms, id(alarm))
        try:
            await alarm
        finally:
            js.clearTimeout(timeout)
            del self._sleepers[id(alarm)]
