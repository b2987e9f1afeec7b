"""Feeds the DOM's mouse events to the mouse state machine.

Pointer events will not do: a second button sends no `pointerdown`. Nor will `click`: a press
and a release in different cells send it to neither.
"""

from contextlib import ExitStack

import js

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Event, listen, point_of
from minesweeper.play.mouse import Button, Mouse
from minesweeper.play.touch import Point
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Move

_BUTTONS = {button.value: button for button in Button}
_BITS = {Button.LEFT: 1, Button.RIGHT: 2, Button.MIDDLE: 4}  # Of `MouseEvent.buttons`.


class MouseInput:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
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
        listen(owner, controller.view.element, "mouseleave", lambda _: self.stop_aiming())

    def aimed_at(self) -> Cell | None:
        """The cell under the mouse, if that has moved since the cursor did."""
        return (
            self._controller.view.cell_at(self._point) if self._point and self._is_aiming else None
        )

    def stop_aiming(self) -> None:
        self._is_aiming = False

    def _press(self, event: Event) -> None:
        self._forget_lost_releases(event)
        button, cell = _BUTTONS.get(event.button), self._cell(event)
        ours = cell is not None or bool(self._mouse.held)
        self._right_press_was_ours = ours and button is Button.RIGHT
        if button is not None and ours:
            event.preventDefault()  # No text selection, no middle-button scrolling.
            if not self._controller.view.has_focus:
                self._controller.view.focus()
            self._play(self._mouse.press(button, cell, ctrl=event.ctrlKey))

    def _slide(self, event: Event) -> None:
        if point_of(event) != self._point:
            self._point, self._is_aiming = point_of(event), True
            if self._controller.dashboard.shows_cursor and self._cell(event) is not None:
                self._controller.dashboard.show_cursor(visible=False)
        if self._mouse.held:
            self._forget_lost_releases(event)
            self._mouse.slide(self._cell(event))
            self._play(None)

    def _release(self, event: Event) -> None:
        button = _BUTTONS.get(event.button)
        if button is not None and self._mouse.held:
            move = self._mouse.release(button, self._cell(event))
            for act in self._mouse.remarks:
                self._controller.note_down(act)
            self._play(move)
            self._forget_lost_releases(event)

    def _forget_lost_releases(self, event: Event) -> None:
        """A release over a dialog or another frame never reaches this page."""
        if any(not event.buttons & _BITS[button] for button in self._mouse.held):
            self._cancel()

    def _stop_late_menu(self, event: Event) -> None:
        """Windows opens its menu on release, by when the pointer may have left the board."""
        if self._right_press_was_ours:
            self._right_press_was_ours = False
            event.preventDefault()

    def _cancel(self) -> None:
        self._mouse.cancel()
        self._play(None)

    def _cell(self, event: Event) -> Cell | None:
        return self._controller.view.cell_at(point_of(event))

    def _play(self, move: Move | None) -> None:
        if move:
            with self._controller.view.unhurried_focus():
                self._controller.point(move)
        self._controller.press(self._mouse.pending)
