"""A `click` that no press led up to, which is how a screen reader activates a cell."""

from contextlib import ExitStack

import js

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Event, listen, point_of
from minesweeper.rules.moves import Open

_CLICK_FOLLOWS_MS = 500


class ClickInput:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
        self._pressed_board = False
        self._released_at_ms: float | None = None
        board = controller.view.viewport.element
        for kind in ("pointerdown", "mousedown"):
            listen(owner, board, kind, self._press)
        for kind in ("pointerup", "mouseup"):
            listen(owner, js.window, kind, self._release)
        listen(owner, board, "click", self._click)

    def _press(self, event: Event) -> None:
        """Some readers act out a whole press. If it is on a cell, the other inputs play it."""
        self._pressed_board = self._controller.view.cell_at(point_of(event)) is not None

    def _release(self, event: Event) -> None:
        if self._pressed_board:
            self._pressed_board, self._released_at_ms = False, event.timeStamp

    def _click(self, event: Event) -> None:
        released_at_ms, self._released_at_ms = self._released_at_ms, None
        follows_press = released_at_ms and event.timeStamp - released_at_ms < _CLICK_FOLLOWS_MS
        cell = self._controller.view.cell_of(event.target)
        if cell is not None and not (follows_press and event.isTrusted):
            self._controller.point(Open(cell))
