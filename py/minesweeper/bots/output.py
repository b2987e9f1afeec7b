"""Stands in for a bot's standard output, and passes it on at a pace that the page can bear."""

import io
from collections.abc import Callable

from minesweeper.bots.messages import MOST_PRINTED

_LINES_AT_ONCE, _IN_SECONDS = 100, 0.25
_KEPT = 20_000


class Output(io.TextIOBase):
    """A bot's standard output. A burst's first lines go at once, as the bot may then hang."""

    encoding = "utf-8"

    def __init__(
        self,
        send: Callable[[str], object],
        on_flood: Callable[[], object],
        now: Callable[[], float],
    ) -> None:
        self._send, self._on_flood, self._now = send, on_flood, now
        self._waiting: list[str] = []
        self._began, self._sent, self._printed = now(), 0, 0

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        self._printed += str.__len__(text)
        self._waiting.append(text[:MOST_PRINTED])
        if self._printed > MOST_PRINTED:
            self.drain()
            self._on_flood()
        elif "\n" in text:
            self.flush()
        return len(text)

    def flush(self) -> None:
        if self._now() - self._began > _IN_SECONDS:
            self._began, self._sent = self._now(), 0
        if self._sent < _LINES_AT_ONCE:
            self._sent += 1
            self.drain()

    def drain(self) -> None:
        text, self._waiting = "".join(self._waiting)[-_KEPT:], []
        if text:
            self._send(text)

    def count_afresh(self) -> None:
        self._printed = 0
