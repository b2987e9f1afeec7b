"""Runs a job on the page, in slices between frames."""

from __future__ import annotations

import asyncio
import sys

from minesweeper.app import OnProgress
from minesweeper.app.ports import Clock
from minesweeper.browser.platform.importing import importing
from minesweeper.jobs import Job, Result

_SLICE_MS, _TASK_MS = 8, 32


class BrowserSolver:
    def __init__(self, clock: Clock) -> None:
        self._now_ms = clock.now_ms
        self._task_end: float | None = None

    async def think(self, job: Job[Result], progress: OnProgress | None = None) -> Result:
        if self._task_is_spent():
            await next_task()
        while True:
            end, done = self._now_ms() + _SLICE_MS, None
            try:
                while self._now_ms() < end:
                    done = next(job) or done
            except StopIteration as stop:
                result: Result = stop.value
                if self._now_ms() > end + _SLICE_MS:  # What follows a job is often long too.
                    await next_task()
                return result
            if progress and done:
                progress(done)
            await next_task()

    async def load(self, module: str) -> None:
        next(job := importing(module), None)  # A few modules are not worth a wait.
        if module not in sys.modules:
            await self.think(job)
            await next_task()

    def _task_is_spent(self) -> bool:
        """Say whether this task has run long, as many jobs of one slice each can make it do."""
        if self._task_end is None:
            self._task_end = self._now_ms() + _TASK_MS
            asyncio.get_event_loop().call_soon(setattr, self, "_task_end", None)
        return self._now_ms() > self._task_end


def next_task() -> asyncio.Future[None]:
    """Wait for the next task. A timer may be held back by 4 ms, and by 1 s in a hidden tab."""
    loop = asyncio.get_event_loop()
    future: asyncio.Future[None] = loop.create_future()
    loop.call_soon(future.set_result, None)
    return future
