"""Loads each group of features that the first move can do without, when it is first wanted."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import cached_property, partial
from typing import TYPE_CHECKING

from minesweeper.browser import later
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import JsObject, Timer, listen
from minesweeper.browser.keeper import Keeper
from minesweeper.play.commands import Command
from minesweeper.records.record import Record
from minesweeper.rules.moves import Lost, Move, Outcome
from minesweeper.wording import storage as words

if TYPE_CHECKING:
    from minesweeper.browser.extras.assembly import Extras
    from minesweeper.browser.help.assembly import Help

_HELP = (Command.HINT, Command.ODDS, Command.WATCH)
_A_FRAME_MS = 20
_AFTER_THE_PAINT_MS = 100


class OnDemand:
    def __init__(
        self, owner: ExitStack, controller: Controller, keeper: Keeper, build: JsObject
    ) -> None:
        self._owner = owner.enter_context(ExitStack())
        self._controller, self._keeper, self._build = controller, keeper, build
        self._warm_up = Timer(
            owner, lambda: self.use(lambda: self.help.solver.warm_up(), aloud=False)
        )
        self._is_warm = False
        self._verdict = Timer(owner, lambda: self.use(lambda: self.extras.coach.verdict.give()))
        controller.run_unloaded = lambda command: self.use(partial(self._run, command))
        controller.on_deal_wanted.append(lambda: self.use(lambda: self.help.dealer.deal()))
        controller.vet = lambda move: self.use(lambda: self.extras.coach.trainer.vet(move))
        controller.on_move.append(self._notice_loss)
        controller.on_show.append(self._foresee_solver)
        keeper.on_archived.append(self._follow_game)
        for kind in ("pointerenter", "focusin"):
            listen(
                owner, controller.root.querySelector(".play-tools"), kind, lambda _: self._warm()
            )
        controller.tasks.start(later.load(build))
        self._foresee_solver()

    @cached_property
    def help(self) -> "Help":
        from minesweeper.browser.help.assembly import Help

        return Help(self._owner, self._controller, self._build)

    @cached_property
    def extras(self) -> "Extras":
        from minesweeper.browser.extras.assembly import Extras

        return Extras(self._owner, self._controller, self._keeper)

    def use(self, action: Callable[[], Awaitable[object] | None], *, aloud: bool = True) -> None:
        """Run what may touch a group: at once if its code is here, or when it has come."""
        if not later.is_here(self._build):
            self._controller.tasks.start(self._wait_and_use(action, aloud=aloud))
        elif rest := action():
            self._controller.tasks.start(rest)

    async def _wait_and_use(
        self, action: Callable[[], Awaitable[object] | None], *, aloud: bool
    ) -> None:
        if await later.load(self._build):
            self.use(action)
        elif aloud:
            self._controller.cancel()
            self._controller.tell(words.NOT_DOWNLOADED)

    def _run(self, command: Command) -> None:
        getattr(self, "help" if command in _HELP else "extras")
        self._controller.commands[command]()

    def _notice_loss(self, _: Move, outcome: Outcome) -> None:
        if isinstance(outcome, Lost):
            self._verdict.start(_A_FRAME_MS)

    def _follow_game(self, record: Record) -> None:
        self.use(lambda: self.extras.aftermath.follow(record))

    def _foresee_solver(self) -> None:
        current = self._controller.table.round
        will_deal = current.logic and not current.record.layout
        if will_deal or (current.has_opened and self._controller.settings.help_used):
            self._warm()

    def _warm(self) -> None:
        if not self._is_warm:
            self._is_warm = True
            self._warm_up.start(_AFTER_THE_PAINT_MS)
