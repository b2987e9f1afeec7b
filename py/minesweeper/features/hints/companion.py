"""Offers the buttons for help, and in training holds each move back for the coach."""

from minesweeper.app import commands, hooks
from minesweeper.app.activities import Ends
from minesweeper.app.core import App, handles
from minesweeper.app.mode import Companion, Mode
from minesweeper.app.view import Button, Buttons
from minesweeper.features import hints
from minesweeper.features.hints import first_words as words
from minesweeper.play.round import Stage
from minesweeper.records.record import Origin
from minesweeper.rules.moves import Move


@handles(hooks.COMPANION)
class Help(Companion):
    def __init__(self, app: App) -> None:
        self._app = app
        self.asked_in: Mode | None = None
        """The mode in which help was last asked for. There, odds and the adviser are on offer."""
        self.hint_label = ""
        """What the hint's button says while a hint is on show."""
        self.shows_odds = self.adviser_plays = False
        self._unvetted: list[Move] = []

    def buttons(self, offered: Buttons) -> Buttons:
        mode = self._app.mode
        if not mode.game or mode.game.is_over:
            return offered
        buttons = {**offered, commands.HINT: Button(self.hint_label)}
        if self.shows_odds or self.asked_in is mode:
            buttons[hints.ODDS] = Button(is_on=self.shows_odds)
            if self.adviser_plays:
                buttons[hints.WATCH] = Button(words.stop_watching(), is_on=True)
            elif mode.game.record.origin is not Origin.DAILY:
                buttons[hints.WATCH] = Button(is_on=False)
        return buttons

    def keep_up(self) -> None:
        if (
            (game := self._app.mode.game)
            and game.has_opened
            and self._app.settings[hints.HELP_USED]
        ):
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
