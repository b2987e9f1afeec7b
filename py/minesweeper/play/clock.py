"""A stopwatch that is told the time, so that it never drifts and tests never sleep."""


class Clock:
    def __init__(self) -> None:
        self._started_ms: float | None = None
        self._stopped_ms: float | None = None
        self.is_paused = False

    def start(self, now_ms: float) -> None:
        self._started_ms = now_ms

    def stop(self, now_ms: float) -> None:
        self._stopped_ms = now_ms

    def pause(self, now_ms: float) -> None:
        self.stop(now_ms)
        self.is_paused = True

    def resume(self, now_ms: float) -> None:
        self._started_ms = now_ms - self.elapsed_ms(now_ms)
        self._stopped_ms, self.is_paused = None, False

    def elapsed_ms(self, now_ms: float) -> int:
        if self._started_ms is None:
            return 0
        until = now_ms if self._stopped_ms is None else self._stopped_ms
        return int(until - self._started_ms)
