"""Feeds fingers and pens to the touch state machine, and tells which device is in use."""

from contextlib import ExitStack

import js

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Event, Timer, listen
from minesweeper.play.touch import LONG_PRESS_MS, Point, Touch
from minesweeper.rules.moves import Move


class TouchInput:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
        self._touch = Touch()
        self._long_press = Timer(owner, lambda: self._play(self._touch.hold()))
        board = controller.view.element
        listen(owner, board, "pointerdown", self._press)
        listen(owner, board, "pointermove", self._slide)
        listen(owner, board, "pointerup", self._release)
        listen(owner, board, "pointercancel", lambda _: self._cancel())
        listen(owner, board, "touchend", _stop_emulated_mouse)
        listen(owner, js.window, "pointerdown", self._notice_second_finger)
        controller.dashboard.show_device(touch=js.matchMedia("(pointer: coarse)").matches)

    def _press(self, event: Event) -> None:
        touch = event.pointerType in ("touch", "pen")
        self._controller.dashboard.show_device(touch=touch)
        if not touch or event.button != 0:
            return
        _stop_emulated_mouse(event)
        cell = self._controller.view.cell_at(event.clientX, event.clientY)
        if event.isPrimary and cell is not None:
            event.target.setPointerCapture(event.pointerId)  # A pen is not captured by default.
            self._touch.press(cell, _point(event), event.timeStamp)
            self._long_press.start(LONG_PRESS_MS)
            self._play(None)

    def _notice_second_finger(self, event: Event) -> None:
        if not event.isPrimary:
            self._cancel()

    def _slide(self, event: Event) -> None:
        if self._touch.pending:
            self._touch.slide(_point(event))
            self._play(None)

    def _release(self, event: Event) -> None:
        if self._touch.pending:
            self._play(self._touch.release(_point(event), event.timeStamp))

    def _cancel(self) -> None:
        self._touch.cancel()
        self._play(None)

    def _play(self, move: Move | None) -> None:
        if not self._touch.pending:
            self._long_press.stop()
        if move:
            self._controller.play(move)
        self._controller.press(self._touch.pending)


def _point(event: Event) -> Point:
    return event.clientX, event.clientY


def _stop_emulated_mouse(event: Event) -> None:
    """Or the tap would be played a second time, as a click."""
    if event.cancelable:
        event.preventDefault()
