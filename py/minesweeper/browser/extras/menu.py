"""The menu, with the state of the daily board and the games that are waiting."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from minesweeper.browser.controller import Controller
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Event, listen, now_ms
from minesweeper.browser.extras.build import item
from minesweeper.browser.extras.daily import Daily
from minesweeper.browser.keeper import Keeper
from minesweeper.play.commands import Command
from minesweeper.play.round import Round
from minesweeper.play.saves import Role, State
from minesweeper.records.record import Record
from minesweeper.wording import keeping as words
from minesweeper.wording import speech


class Menu:
    def __init__(
        self, owner: ExitStack, controller: Controller, keeper: Keeper, daily: Daily
    ) -> None:
        self._controller, self._seat, self._daily = controller, keeper.seat, daily
        self._dialog = Dialog(owner, controller, "menu")
        self._waiting: list[tuple[Record, Callable[[], Round]]] = []
        controller.commands[Command.MENU] = lambda: controller.tasks.start(self._open())
        listen(owner, self._dialog.find(".waiting"), "click", self._pick)

    async def _open(self) -> None:
        self._waiting = [
            (record, partial(self._take_up, record, state))
            for record, state in await self._seat.unclaimed()
            if state.role != Role.DONE
        ]
        self._waiting += [
            (game.record, partial(_itself, game)) for game in self._controller.table.kept
        ]
        buttons = [
            item(*words.waiting_game(record), value=index)
            for index, (record, _) in enumerate(self._waiting)
        ]
        self._dialog.find(".waiting div").replaceChildren(*reversed(buttons))
        self._dialog.find(".waiting").hidden = not buttons
        self._dialog.open()
        self._dialog.find("[data-command=daily] small").textContent = await self._daily.status()

    def _take_up(self, record: Record, state: State) -> Round:
        return self._seat.saves.take_up(record, state, now_ms())

    def _pick(self, event: Event) -> None:
        if button := event.target.closest("button"):
            game = self._waiting[int(button.value)][1]()
            self._controller.visit(game, speech.taken_back(game.position))


def _itself(game: Round) -> Round:
    return game
