"""Puts questions to the solver."""

from contextlib import suppress
from typing import cast

from minesweeper.app import hooks
from minesweeper.app.core import App
from minesweeper.app.feature import Download
from minesweeper.app.ports import OnProgress, SolverError, Worker
from minesweeper.jobs import Job
from minesweeper.solver.messages import Answer, Question


async def solve(app: App, question: Question[Answer], progress: OnProgress | None = None) -> Answer:
    """Return the solver's answer, from its worker or, where that cannot run, from the page."""
    with suppress(SolverError):
        return await app.ports.provide(Worker).ask(question, progress)
    await app.download(Download.LAST)  # The lack of it may be what stopped the worker.
    await app.load(hooks.JOB_FOR)
    (job,) = app.ask(hooks.JOB_FOR, question)
    return await app.think(cast(Job[Answer], job), progress)
