"""What a screen reader does to a cell: it focuses it, or clicks it with no press before."""

from __future__ import annotations

import js

from minesweeper.app.events import Stepped
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import listen, point_of
from minesweeper.browser.input.mouse import MouseInput
from minesweeper.browser.surface import Surface
from minesweeper.rules import Open

_CLICK_FOLLOWS_MS = 500


class Activation:
    def __init__(self, surface: Surface) -> None:
        self._app, self._board = surface.app, surface.the(BoardGrid)
        self._mouse = surface.the(MouseInput)
        self._release: float | None = None
        owner, frame = surface.owner, surface.viewport.element
        for kind in ("pointerup", "mouseup"):
            listen(owner, frame, kind, self._note_release)
        listen(owner, frame, "click", self._click)
        listen(owner, self._board.element, "focusin", self._follow_focus)

    def _note_release(self, event: js.MouseEvent) -> None:
        if self._release != event.timeStamp and self._board.is_uncovered(point_of(event)):
            self._release = event.timeStamp

    def _click(self, event: js.MouseEvent) -> None:
        release, self._release = self._release, None
        # Some readers act out a whole press, which the other inputs play if its cell is in sight.
        was_played = release and event.isTrusted and event.timeStamp - release < _CLICK_FOLLOWS_MS
        if not was_played and (cell := self._board.cell_of(event.target)) is not None:
            self._app.point(Open(cell))

    def _follow_focus(self, event: js.Event) -> None:
        if self._app.is_in_turn:  # The game has moved it, or has closed a sheet.
            return
        # The tab stop is the cursor already, though perhaps of a game that is being replaced.
        if event.target.tabIndex < 0 and (cell := self._board.cell_of(event.target)) is not None:
            self._mouse.stop_aiming()
            self._app.move_cursor(cell)
            self._app.emit(Stepped(cell, ""))
