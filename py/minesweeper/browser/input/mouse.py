"""Feeds the DOM's mouse events to the mouse state machine.

Pointer events will not do: a second button sends no `pointerdown`. Nor will `click`: a press
and a release in different cells send it to neither.
"""

from __future__ import annotations

import js

from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import listen, point_of
from minesweeper.browser.input.things import Things
from minesweeper.browser.surface import Surface
from minesweeper.play.mouse import Mouse
from minesweeper.play.touch import Point
from minesweeper.records.buttons import Button
from minesweeper.rules import Cell, Move

_BUTTONS = {button.value: button for button in Button}
_BITS = {Button.LEFT: 1, Button.RIGHT: 2, Button.MIDDLE: 4}  # Of `MouseEvent.buttons`.


class MouseInput:
    def __init__(self, surface: Surface) -> None:
        owner, self._app = surface.owner, surface.app
        self._board, self._things = surface.the(BoardGrid), surface.the(Things)
        self._began = surface.app.mode, 0.0
        """The mode in which the first of the held buttons went down, and when."""
        self._mouse = Mouse()
        self._right_press_was_ours = False
        self._point: Point | None = None
        self._is_aiming = False
        # On the window, because a press that began on the board may go on anywhere.
        listen(owner, js.window, "mousedown", self._press)
        listen(owner, js.window, "mousemove", self._slide)
        listen(owner, js.window, "mouseup", self._release)
        listen(owner, js.window, "contextmenu", self._stop_late_menu)
        listen(owner, js.window, "blur", lambda _: self._cancel())
        listen(owner, self._board.element, "mouseleave", lambda _: self.stop_aiming())

    def aimed_at(self) -> Cell | None:
        """Return the cell under the mouse, if that has moved since the cursor did."""
        return self._board.cell_at(self._point) if self._point and self._is_aiming else None

    def stop_aiming(self) -> None:
        self._is_aiming = False

    def _press(self, event: js.MouseEvent) -> None:
        self._forget_lost_releases(event)
        self._forget_other_board()
        button, cell = _BUTTONS.get(event.button), self._cell(event)
        ours = cell is not None or bool(self._mouse.held)
        self._right_press_was_ours = ours and button is Button.RIGHT
        if button is not None and ours:
            event.preventDefault()  # No text selection, no middle-button scrolling.
            if not self._mouse.held:
                self._began = self._app.mode, event.timeStamp
            if not self._board.has_focus:
                self._board.focus()
            self._play(self._mouse.press(button, cell, ctrl=event.ctrlKey))

    def _slide(self, event: js.MouseEvent) -> None:
        if point_of(event) != self._point:
            # A mouse that chose from a sheet is left over a cell that it never aimed at.
            self._point, self._is_aiming = point_of(event), not self._app.sheet
            if self._app.stance.shows_cursor and self._cell(event) is not None:
                self._app.show_cursor(visible=False)
        if self._mouse.held:
            self._forget_lost_releases(event)
            self._mouse.slide(self._cell(event))
            self._app.press(self._mouse.pending)

    def _release(self, event: js.MouseEvent) -> None:
        button = _BUTTONS.get(event.button)
        self._forget_other_board()
        if button is not None and self._mouse.held:
            self._play(self._mouse.release(button, self._cell(event)))
            self._forget_lost_releases(event)

    def _forget_lost_releases(self, event: js.MouseEvent) -> None:
        """Cancel a press whose release was over a dialog or another frame, and never came here."""
        if any(not event.buttons & _BITS[button] for button in self._mouse.held):
            self._cancel()

    def _forget_other_board(self) -> None:
        """Cancel a press if the board that it went down on has been replaced."""
        mode, down_ms = self._began
        if self._mouse.held and not (mode is self._app.mode and self._things.board_takes(down_ms)):
            self._cancel()

    def _stop_late_menu(self, event: js.Event) -> None:
        """Stop the menu that Windows opens on release, when the pointer may have left the board."""
        if self._right_press_was_ours:
            self._right_press_was_ours = False
            event.preventDefault()

    def _cancel(self) -> None:
        self._mouse.cancel()
        self._app.press(None)

    def _cell(self, event: js.MouseEvent) -> Cell | None:
        return self._board.cell_at(point_of(event))

    def _play(self, move: Move | None) -> None:
        if not (move or self._mouse.remarks):
            self._app.press(self._mouse.pending)
            return
        with self._app.board_first():
            for act in self._mouse.remarks:
                self._app.count_click(act)
            if move:
                self._app.point(move)
            self._app.press(self._mouse.pending)
