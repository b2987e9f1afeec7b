"""Puts questions to the solver, and deals the boards that need no guess."""

from contextlib import suppress
from typing import cast

from minesweeper.app import hooks
from minesweeper.app.activities import GiveUp
from minesweeper.app.core import App, handles
from minesweeper.app.feature import Download
from minesweeper.app.ports import OnProgress, SolverError, Worker
from minesweeper.jobs import Job
from minesweeper.rules import Cell, Logic
from minesweeper.solver.answers import NoBoardError
from minesweeper.solver.messages import Answer, FindDeal, Question
from minesweeper.wording import solving as words


async def solve(app: App, question: Question[Answer], progress: OnProgress | None = None) -> Answer:
    """Return the solver's answer, from its worker or, where that cannot run, from the page."""
    with suppress(SolverError):
        return await app.ports.provide(Worker).ask(question, progress)
    await app.download(Download.LAST)  # The lack of it may be what stopped the worker.
    (job,) = app.ask(hooks.JOB_FOR, question)
    return await app.think(cast(Job[Answer], job), progress)


@handles(hooks.DEAL_WITH_NO_GUESS)
async def _deal(app: App, first: Cell) -> bool:
    """Lay the mines around the first cell, and say whether some had to be moved."""
    question = FindDeal(app.game.board, first, app.game.logic or Logic.ANY)
    try:
        with app.waiting(words.dealing()) as progress:
            dealt = await solve(app, question, progress)
    except NoBoardError:
        raise GiveUp(words.no_board()) from None
    app.lay_mines(dealt.layout, first)
    return dealt.repaired
