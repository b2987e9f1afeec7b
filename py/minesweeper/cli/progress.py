"""A progress bar on standard error, which keeps standard output clean for results."""

import sys
import time

_WIDTH = 30
# A log keeps every line, so it gets fewer than a terminal, which redraws one.
_SECONDS_BETWEEN = {True: 0.1, False: 5.0}


class ProgressBar:
    def __init__(self, total: int, noun: str) -> None:
        self._total = total
        self._noun = noun
        self._is_terminal = sys.stderr.isatty()
        self._drawn_at = time.monotonic()

    def show(self, done: int, note: str = "") -> None:
        now = time.monotonic()
        if done < self._total and now - self._drawn_at < _SECONDS_BETWEEN[self._is_terminal]:
            return
        self._drawn_at = now
        bar = "#" * (_WIDTH * done // self._total)
        line = f"[{bar:{_WIDTH}}] {done:,}/{self._total:,} {self._noun} {note}".rstrip()
        self.clear()
        print(line, end="" if self._is_terminal else "\n", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._is_terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
