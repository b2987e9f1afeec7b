"""The two ways to run a job: in the worker, or in slices between frames."""

from __future__ import annotations

import asyncio
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING

from minesweeper.app.ports import Clock, OnProgress
from minesweeper.browser.loading import Build
from minesweeper.jobs import Job, Result

if TYPE_CHECKING:
    from minesweeper.browser.platform.worker_client import WorkerClient
    from minesweeper.solver.messages import Answer, Question

_SLICE_MS, _TASK_MS = 8, 32


class BrowserSolver:
    def __init__(self, owner: ExitStack, build: Build, clock: Clock) -> None:
        self._owner = owner.enter_context(ExitStack())
        self._build, self._now_ms = build, clock.now_ms
        self._task_end: float | None = None

    def warm_up(self) -> None:
        self._worker.warm_up()

    async def ask(self, question: Question[Answer], progress: OnProgress | None = None) -> Answer:
        return await self._worker.ask(question, progress)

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
                return result
            if progress and done:
                progress(done)
            await next_task()

    def _task_is_spent(self) -> bool:
        """Jobs that each end within a slice would otherwise add up to one long task."""
        if self._task_end is None:
            self._task_end = self._now_ms() + _TASK_MS
            asyncio.get_event_loop().call_soon(setattr, self, "_task_end", None)
        return self._now_ms() > self._task_end

    @cached_property
    def _worker(self) -> WorkerClient:
        from minesweeper.browser.platform.worker_client import WorkerClient

        return WorkerClient(self._owner, self._build)


def next_task() -> asyncio.Future[None]:
    """Sooner than a timer, which a browser may hold back by 4 ms, and by 1 s in a hidden tab."""
    loop = asyncio.get_event_loop()
    future: asyncio.Future[None] = loop.create_future()
    loop.call_soon(future.set_result, None)
    return future
