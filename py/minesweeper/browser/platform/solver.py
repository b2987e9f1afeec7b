"""Runs a job on the page, in slices between frames."""

from __future__ import annotations

import asyncio
import sys

from minesweeper.app import OnProgress
from minesweeper.app.ports import Clock
from minesweeper.browser.platform.importing import importing
from minesweeper.jobs import Job, Result
from minesweeper.wording.catalogue import ENGLISH, use

_SLICE_MS, _TASK_MS = 8, 32


class BrowserSolver:
    def __init__(self, clock: Clock) -> None:
        self._now_ms = clock.now_ms
        self._task_end: float | None = None

    async def think(self, job: Job[Result], progress: OnProgress | None = None) -> Result:
        if self._task_is_spent():
            await next_task()
        began_ms = self._now_ms()
        while not (ended := self._slice(job, progress)):
            if not progress:
                return await self._unseen(job)
            await next_task()
            began_ms = self._now_ms()
        if self._now_ms() > began_ms + 2 * _SLICE_MS:  # What follows a job is often long too.
            await next_task()
        return ended[0]

    def _slice(self, job: Job[Result], progress: OnProgress | None) -> tuple[Result] | None:
        """Run one slice, and return the job's result if it has ended."""
        end, done = self._now_ms() + _SLICE_MS, None
        try:
            while self._now_ms() < end:
                done = next(job) or done
        except StopIteration as stop:
            return (stop.value,)
        if progress and done:
            progress(done)
        return None

    async def _unseen(self, job: Job[Result]) -> Result:
        """Finish a job without waking its activity, as each waking composes the whole view."""
        loop, language = asyncio.get_event_loop(), use(ENGLISH)
        use(language)
        result: asyncio.Future[Result] = loop.create_future()
        waiting: asyncio.Handle

        def go_on() -> None:
            nonlocal waiting
            last = use(language)
            try:
                if ended := self._slice(job, None):
                    result.set_result(ended[0])
                else:
                    waiting = loop.call_soon(go_on)
            except Exception as error:
                result.set_exception(error)
            finally:
                use(last)

        waiting = loop.call_soon(go_on)
        try:
            return await result
        finally:
            waiting.cancel()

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
