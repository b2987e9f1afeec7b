"""Feeds fingers and pens to the touch state machine, and tells which device is in use."""

from contextlib import ExitStack

import js

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Event, Timer, had_gesture, listen, point_of
from minesweeper.play.touch import Touch
from minesweeper.rules.moves import Flag, Move

_BUZZ_MS = 20


class TouchInput:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
        self._touch = Touch()
        self._long_press = Timer(owner, lambda: self._play(self._touch.hold()))
        self._ring = controller.root.querySelector(".hold")
        self._table = controller.root.querySelector(".table")
        self._browser_saw_hold = False
        frame = controller.view.viewport.element
        listen(owner, frame, "pointerdown", self._press)
        listen(owner, frame, "pointermove", self._slide)
        listen(owner, frame, "pointerup", self._release)
        listen(owner, frame, "pointercancel", lambda _: self._lose_finger())
        listen(owner, frame, "contextmenu", self._notice_menu)
        listen(owner, frame, "touchend", _stop_emulated_mouse)
        listen(owner, js.window, "pointerdown", self._notice_second_finger)
        controller.on_new_round.append(self._cancel)
        controller.dashboard.show_device(touch=js.matchMedia("(pointer: coarse)").matches)

    def _press(self, event: Event) -> None:
        touch = event.pointerType in ("touch", "pen")
        self._controller.dashboard.show_device(touch=touch)
        if not touch or event.button != 0:  # A pen's barrel button is the mouse's right one.
            return
        _stop_emulated_mouse(event)
        cell = self._controller.view.cell_at(point_of(event))
        if event.isPrimary and cell is not None:
            event.currentTarget.setPointerCapture(event.pointerId)
            long_press_ms = self._controller.settings.long_press
            self._browser_saw_hold = False
            self._touch.press(cell, point_of(event), event.timeStamp, long_press_ms)
            self._long_press.start(long_press_ms)
            current = self._controller.table.round
            if not current.is_over and not current.position.face(cell).is_open:
                self._show_ring(event, long_press_ms)
            self._play(None)

    def _show_ring(self, event: Event, long_press_ms: int) -> None:
        box = self._table.getBoundingClientRect()
        x, y = event.clientX - box.left, event.clientY - box.top
        self._ring.style.cssText = f"left: {x}px; top: {y}px; --time: {long_press_ms}ms"
        self._ring.removeAttribute("hidden")  # SVG elements have no such property.

    def _notice_second_finger(self, event: Event) -> None:
        if not event.isPrimary:
            self._cancel()

    def _notice_menu(self, event: Event) -> None:
        """The browser's own long press, which has its own length. It makes no flag."""
        event.preventDefault()
        self._browser_saw_hold = True

    def _slide(self, event: Event) -> None:
        if self._touch.pending:
            self._touch.slide(point_of(event))
            self._browser_saw_hold = False
            self._play(None)

    def _release(self, event: Event) -> None:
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
        if not self._touch.pending:
            self._long_press.stop()
            self._ring.toggleAttribute("hidden", True)
        if move:
            before = self._controller.table.round.position
            self._controller.point(move)
            if isinstance(move, Flag) and self._controller.table.round.position != before:
                _buzz()
        self._controller.press(self._touch.pending)


def _buzz() -> None:
    if hasattr(js.navigator, "vibrate") and had_gesture():
        js.navigator.vibrate(_BUZZ_MS)


def _stop_emulated_mouse(event: Event) -> None:
    """Or the tap would be played a second time, as a click."""
    if event.cancelable:
        event.preventDefault()
