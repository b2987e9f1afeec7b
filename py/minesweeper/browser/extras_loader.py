"""Loads the features that are one step away from the board, when one is first wanted."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from minesweeper.browser import later
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import JsObject
from minesweeper.browser.keeper import Keeper
from minesweeper.play.commands import Command
from minesweeper.wording import storage as words

if TYPE_CHECKING:
    from minesweeper.browser.extras.assembly import Extras


class ExtrasLoader:
    def __init__(
        self, owner: ExitStack, controller: Controller, keeper: Keeper, build: JsObject
    ) -> None:
        self._owner = owner.enter_context(ExitStack())
        self._controller, self._keeper, self._build = controller, keeper, build
        self._extras: Extras | None = None
        controller.run_extra = self._run
        keeper.on_archived.append(
            lambda game: self.use(lambda extras: extras.aftermath.follow(game))
        )
        controller.tasks.start(later.load(build))

    def use(self, action: Callable[["Extras"], Awaitable[object] | None]) -> None:
        """At once if the code is here, or else when it has come."""
        if not later.is_here(self._build):
            self._controller.tasks.start(self._wait_and_use(action))
            return
        if not self._extras:
            from minesweeper.browser.extras.assembly import Extras

            self._extras = Extras(self._owner, self._controller, self._keeper)
        if rest := action(self._extras):
            self._controller.tasks.start(rest)

    def _run(self, command: Command) -> None:
        def run(_: "Extras") -> None:
            self._controller.commands[command]()

        self.use(run)

    async def _wait_and_use(self, action: Callable[["Extras"], Awaitable[object] | None]) -> None:
        if await later.load(self._build):
            self.use(action)
        else:
            self._controller.tell(words.NOT_DOWNLOADED)
