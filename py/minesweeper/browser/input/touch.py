"""Feeds fingers and pens to the touch state machine, and tells which device is in use."""

from __future__ import annotations

from contextlib import ExitStack
from math import inf

import js

from minesweeper.app.core import App
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import Timer, find, had_gesture, listen, point_of
from minesweeper.play.touch import Touch
from minesweeper.rules.moves import Flag, Move

_BUZZ_MS = 20
_GLIDE_MS = 120


class TouchInput:
    def __init__(self, owner: ExitStack, root: js.ShadowRoot, app: App, board: BoardGrid) -> None:
        self._app, self._board = app, board
        self._mode = app.mode
        """The one in which the finger came down."""
        self._touch = Touch()
        self._long_press = Timer(owner, lambda: self._play(self._touch.hold()))
        self._ring = find(root, ".hold")
        self._field = find(root, ".field")
        self._browser_saw_hold = False
        self._scrolls = -inf, -inf
        """The last two times. One alone is a jump, such as the game makes."""
        frame = board.viewport.element
        listen(owner, frame, "scroll", self._note_scroll)
        listen(owner, js.window, "scroll", self._note_scroll)
        listen(owner, frame, "pointerdown", self._press)
        listen(owner, frame, "pointermove", self._slide)
        listen(owner, frame, "pointerup", self._release)
        listen(owner, frame, "pointercancel", lambda _: self._lose_finger())
        listen(owner, frame, "contextmenu", self._notice_menu)
        listen(owner, frame, "touchend", _stop_emulated_mouse)
        listen(owner, js.window, "pointerdown", self._notice_second_finger)

    def _press(self, event: js.PointerEvent) -> None:
        touch = event.pointerType in ("touch", "pen")
        self._app.adapt(self._app.screen._replace(is_touch=touch))
        self._app.show_cursor(visible=False)
        if not touch or event.button != 0:  # A pen's barrel button is the mouse's right one.
            return
        _stop_emulated_mouse(event)
        cell = self._board.cell_at(point_of(event))
        # A touch that stops a gliding board, or page, is meant for no cell.
        is_gliding = event.timeStamp - self._scrolls[0] < _GLIDE_MS
        if event.isPrimary and cell is not None and not is_gliding:
            event.currentTarget.setPointerCapture(event.pointerId)
            long_press_ms = self._app.settings.long_press
            self._browser_saw_hold = False
            self._touch.press(cell, point_of(event), event.timeStamp, long_press_ms)
            self._long_press.start(long_press_ms)
            self._mode = mode = self._app.mode
            if not mode.result and not mode.position.face(cell).is_open:
                self._show_ring(event, long_press_ms)
            self._play(None)

    def _note_scroll(self, event: js.Event) -> None:
        self._scrolls = self._scrolls[1], event.timeStamp

    def _show_ring(self, event: js.PointerEvent, long_press_ms: int) -> None:
        box = self._field.getBoundingClientRect()
        x, y = event.clientX - box.left, event.clientY - box.top
        self._ring.style.cssText = f"left: {x}px; top: {y}px; --time: {long_press_ms}ms"
        self._ring.removeAttribute("hidden")  # SVG elements have no such property.

    def _notice_second_finger(self, event: js.PointerEvent) -> None:
        if not event.isPrimary:
            self._cancel()

    def _notice_menu(self, event: js.Event) -> None:
        """The browser's own long press, which has its own length. It makes no flag."""
        event.preventDefault()
        self._browser_saw_hold = True

    def _slide(self, event: js.PointerEvent) -> None:
        if self._touch.pending:
            if self._app.mode.is_painted_on:
                self._touch.paint(self._board.cell_at(point_of(event)), point_of(event))
            else:
                self._touch.slide(point_of(event))
            self._browser_saw_hold = False
            self._play(None)

    def _release(self, event: js.PointerEvent) -> None:
        if self._touch.pending:
            self._play(self._touch.release(point_of(event), event.timeStamp))

    def _lose_finger(self) -> None:
        """A browser may take the finger away for its menu before our long press is over."""
        if self._browser_saw_hold:
            self._play(self._touch.hold())
        else:
            self._cancel()

    def _cancel(self) -> None:
        self._touch.cancel()
        self._play(None)

    def _play(self, move: Move | None) -> None:
        if not self._touch.pending or self._touch.is_painting:
            self._long_press.stop()
            self._ring.toggleAttribute("hidden", True)
        with self._app.turn():
            if move and self._app.mode is self._mode:
                before = self._mode.position
                self._app.point(move)
                if isinstance(move, Flag) and self._mode.position != before:
                    _buzz()
            self._app.press(self._touch.pending)


def _buzz() -> None:
    if hasattr(js.navigator, "vibrate") and had_gesture():
        js.navigator.vibrate(_BUZZ_MS)


def _stop_emulated_mouse(event: js.Event) -> None:
    """Or the tap would be played a second time, as a click."""
    if event.cancelable:
        event.preventDefault()
