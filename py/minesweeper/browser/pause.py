"""Pausing, which hides the board and stops the clock. A hidden tab pauses by itself."""

from contextlib import ExitStack

import js

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import listen, now_ms
from minesweeper.play.commands import Command
from minesweeper.play.round import Stage
from minesweeper.wording import speech


class Pause:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
        controller.commands[Command.PAUSE] = self._toggle
        # A no-guess board can arrive, and start the clock, after the tab was left.
        controller.on_change.append(self._pause_if_hidden)
        listen(owner, js.document, "visibilitychange", lambda _: self._pause_if_hidden())
        self._pause_if_hidden()

    def _toggle(self) -> None:
        controller, current = self._controller, self._controller.table.round
        if current.stage is Stage.PAUSED:
            current.resume(now_ms())
            self._show()
            controller.view.focus()
            controller.voice.say(speech.RESUMED)
        elif current.stage is Stage.RUNNING:
            self._pause(by_hand=True)
            controller.voice.say(speech.PAUSED)
        else:
            controller.voice.say(speech.NOTHING_TO_PAUSE)

    def _pause_if_hidden(self) -> None:
        if js.document.hidden and self._controller.table.round.stage is Stage.RUNNING:
            self._pause()

    def _pause(self, *, by_hand: bool = False) -> None:
        """The grid stays, blanked and covered: Orca would lose its place if it went."""
        self._controller.table.round.pause(now_ms(), by_hand=by_hand)
        self._controller.cancel()
        self._show()

    def _show(self) -> None:
        self._controller.show()
        self._controller.changed()
