"""The questions that the solver's worker answers, with their types."""

from contextlib import suppress
from typing import cast

from minesweeper.app.activities import Setback
from minesweeper.app.core import App
from minesweeper.app.downloads import wait_for_rest
from minesweeper.app.ports import OnProgress, SolverError
from minesweeper.rules.board import Logic
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Move
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Guess, NoBoardError, NoGuessDeal, Odds, Proof
from minesweeper.solver.messages import Answer, FindDeal, FindHint, FindMoves, FindOdds, Question
from minesweeper.wording import help as words


async def find_hint(app: App) -> Proof | Guess:
    return cast(Proof | Guess, await _ask(app, FindHint(app.mode.position, app.cursor)))


async def find_moves(app: App) -> list[Move] | Guess:
    return await _ask(app, FindMoves(app.mode.position, app.cursor))


async def find_odds(app: App, position: Position) -> Odds:
    return await _ask(app, FindOdds(position))


async def find_deal(app: App, first: Cell, progress: OnProgress) -> NoGuessDeal:
    game = app.table.game
    try:
        return await _ask(app, FindDeal(game.board, first, game.logic or Logic.ANY), progress)
    except NoBoardError:
        raise Setback(words.no_board()) from None


async def _ask(app: App, question: Question[Answer], progress: OnProgress | None = None) -> Answer:
    with suppress(SolverError):
        return await app.ports.solver.ask(question, progress)
    # Not every browser runs the worker. Here it is slower, but the page still answers.
    await wait_for_rest(app)  # The lack of it may be what stopped the worker.
    from minesweeper.solver.service import job_for

    return await app.ports.solver.think(job_for(question, app.ports.random), progress)
