"""Offers the buttons for help, and in training holds each move back for the coach."""

from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.app import AnyCommand, App, Companion, Ends, Mode, commands, handles, hooks
from minesweeper.app.view import Button, Buttons
from minesweeper.features import hints
from minesweeper.play.round import Stage
from minesweeper.records import Origin
from minesweeper.rules import Move


@handles(hooks.COMPANION)
class Help(Companion):
    """Knows which help is on, and offers the buttons for it."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.asked_in: Mode | None = None
        """The mode in which help was last asked for. There, odds and the adviser are on offer."""
        self.shows_odds = False
        self._changed: dict[AnyCommand, Button] = {}
        self._unvetted: list[Move] = []

    @contextmanager
    def showing(self, command: AnyCommand, button: Button) -> Iterator[None]:
        """Return a context in which a command has this button in place of its usual one."""
        self._changed[command] = button
        try:
            yield
        finally:
            del self._changed[command]

    def buttons(self, offered: Buttons) -> Buttons:
        mode = self._app.mode
        if not mode.game or mode.game.is_over:
            return offered
        buttons = {**offered, commands.HINT: Button()}
        if self.shows_odds or self.asked_in is mode:
            buttons[hints.ODDS] = Button(is_on=self.shows_odds)
            if mode.game.record.origin is not Origin.DAILY:
                buttons[hints.WATCH] = Button(is_on=False)
        return buttons | self._changed

    def keep_up(self) -> None:
        game = self._app.mode.game
        if game and game.has_opened and self._app.settings[hints.HELP_USED]:
            self._app.warm_up_solver()

    def holds_back(self, move: Move) -> bool:
        app = self._app
        if not (app.settings[hints.TRAINING] and app.game.stage is Stage.RUNNING):
            return False
        self._unvetted.append(move)
        if self._vet not in app.activities:
            app.take_over()
            app.start(self._vet(), Ends.ON_CANCEL | Ends.ON_LEAVING)
        return True

    async def _vet(self) -> None:
        try:
            await self._app.download()
            while self._unvetted and self._app.game.stage is Stage.RUNNING:
                await self._app.call(hints.VET, self._unvetted.pop(0))
        finally:
            self._unvetted.clear()
