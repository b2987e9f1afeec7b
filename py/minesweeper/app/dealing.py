"""Deals the boards that need no guess. A deep one takes a while, so it is made ahead."""

from contextlib import suppress

from minesweeper.app import hooks
from minesweeper.app.activities import Ends, GiveUp
from minesweeper.app.core import App, handles
from minesweeper.app.ports import OnProgress, SolverError, Worker
from minesweeper.app.solving import solve
from minesweeper.rules import Cell, Logic
from minesweeper.solver.answers import NoBoardError, NoGuessDeal
from minesweeper.solver.messages import FindDeal
from minesweeper.wording import solving as words


class Dealer:
    """Has at most one deal made ahead, and gives it out once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._ordered: FindDeal | None = None
        self._ready: NoGuessDeal | NoBoardError | None = None
        self._progress: OnProgress | None = None

    def order(self, wanted: FindDeal) -> None:
        """Have the worker make this deal, in place of any other."""
        if wanted != self._ordered:
            self._ordered, self._ready = wanted, None
            self._app.start(self._make(wanted), Ends.NEVER)

    async def take(self, wanted: FindDeal, progress: OnProgress) -> NoGuessDeal:
        """Return such a deal, or raise `NoBoardError`."""
        if wanted == self._ordered:
            self._progress = progress
            try:
                await self._app.activities.ended(self._make)
            finally:
                self._progress = None
            ready, self._ordered, self._ready = self._ready, None, None
            if isinstance(ready, NoBoardError):
                raise ready
            if ready:
                return ready
        return await solve(self._app, wanted, progress)

    async def _make(self, wanted: FindDeal) -> None:
        # Never on the page, where it would slow the moves of the game that is being played.
        with suppress(SolverError):
            try:
                self._ready = await self._app.ports.provide(Worker).ask(wanted, self._report)
            except NoBoardError as error:
                self._ready = error

    def _report(self, fraction: float) -> None:
        if self._progress:
            self._progress(fraction)


@handles(hooks.DEAL_AHEAD)
async def _deal_ahead(app: App) -> None:
    if (start := app.game.record.start) is not None:
        app.the(Dealer).order(FindDeal(app.game.board, start, Logic.DEEP))


@handles(hooks.DEAL_WITH_NO_GUESS)
async def _deal(app: App, first: Cell) -> bool:
    """Lay the mines around the first cell, and say whether some had to be moved."""
    wanted = FindDeal(app.game.board, first, app.game.logic or Logic.ANY)
    is_deep = wanted.logic is Logic.DEEP
    try:
        with app.waiting(words.dealing_deep() if is_deep else words.dealing()) as progress:
            dealt = await app.the(Dealer).take(wanted, progress)
    except NoBoardError:
        raise GiveUp(words.no_deep_board() if is_deep else words.no_board()) from None
    app.lay_mines(dealt.layout, first)
    if is_deep:
        app.the(Dealer).order(wanted)
    return dealt.repaired and not is_deep
