"""Runs the coach's jobs on the page's own thread, in slices, between frames.

They are mostly over in milliseconds, so a lost game need not wait for a worker to start.
"""

import asyncio
from collections.abc import Awaitable

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import now_ms
from minesweeper.browser.help.marks import mark
from minesweeper.jobs import Job, Result

_SLICE_MS = 8


async def think(job: Job[Result]) -> Result:
    while True:
        end = now_ms() + _SLICE_MS
        try:
            while now_ms() < end:
                next(job)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        await asyncio.sleep(0)


class Thread:
    """One line of thought. Starting another drops it, and so does a change of game."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._task: asyncio.Future[object] | None = None
        controller.on_new_round.append(self.drop)

    def start(self, work: Awaitable[object]) -> None:
        self.drop()
        self._task = self._controller.tasks.start(work)

    def drop(self) -> None:
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
            self._task = None


def wipe(controller: Controller) -> None:
    """Take the coach's marks and odds off the board."""
    mark(controller.view)
    controller.view.overlay(None)
