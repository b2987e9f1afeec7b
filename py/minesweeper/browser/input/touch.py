"""Feeds fingers and pens to their queue, plays what comes out, and tells which device is in use."""

from __future__ import annotations

from math import inf
from typing import NamedTuple, TypeAlias

import js

from minesweeper.app import Mode
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import Timer, had_gesture, listen, point_of
from minesweeper.browser.input.presses import Press, Presses
from minesweeper.browser.surface import Surface
from minesweeper.play.pinch import Pinch
from minesweeper.play.touch import Finger, Fingers, Gesture, Point
from minesweeper.rules import Cell, Flag, Open

_BUZZ_MS = 20
_GLIDE_MS = 120
_DRIFT_ACROSS_PX, _DRIFT_DOWN_PX = 20, 14
"""A finger that the browser has taken for a scroll, and that goes further, is one."""
_A_FRAME_MS = 20


class _OnCell(NamedTuple):
    cell: Cell
    mode: Mode
    was_open: bool
    had_pencil: bool


class _OnControl(NamedTuple):
    press: Press
    control: js.Element
    part: js.Element
    """The control, or the half of it that was touched."""


_Target: TypeAlias = _OnCell | _OnControl


class TouchInput:
    def __init__(self, surface: Surface) -> None:
        owner, root, frame = surface.owner, surface.root, surface.viewport.element
        self._root, self._app = root, surface.app
        self._board, self._presses = surface.the(BoardGrid), surface.the(Presses)
        self._fingers = Fingers[_Target]()
        self.pinch = Pinch()
        self._is_alone = True
        """True if only one finger has been down. A browser sends no click if more have."""
        self._adrift: int | None = None
        """A finger that the browser has taken for a scroll, though the board cannot pan."""
        self._long_press = Timer(owner, self._hold_oldest)
        self._hold_due_ms = inf
        self._ring, self._field = surface.find(".hold"), surface.find(".field")
        self._browser_saw_hold = False
        self._scrolls = -inf, -inf
        """The last two times. One alone is a jump, such as the game makes."""
        self._may_glide = False
        """True if the browser took the last finger. Otherwise the board's scrolls are our own."""
        listen(owner, frame, "scroll", self._note_board_scroll)
        listen(owner, js.window, "scroll", self._note_scroll)
        listen(owner, js.window, "pointerdown", self._count_fingers, first=True)
        listen(owner, root, "pointerdown", self._press)
        listen(owner, root, "pointermove", self._move)
        listen(owner, js.window, "pointerup", self._release)
        listen(owner, js.window, "pointercancel", self._lose_finger)
        listen(owner, frame, "contextmenu", self._notice_menu)
        listen(owner, frame, "touchend", _stop_emulated_mouse)
        for kind in ("touchmove", "touchend", "touchcancel"):
            listen(owner, frame, kind, self._drift, passive=True)

    def give_way_to_pinch(self) -> None:
        """Take away the fingers that are on the board."""
        if on_board := self._on_board():
            for name in on_board:
                self._fingers.cancel(name)
            self._play(inf)

    def _count_fingers(self, event: js.PointerEvent) -> None:
        self._is_alone, self._may_glide = event.isPrimary, False
        if event.isPrimary and event.pointerType == "touch":
            self.pinch = Pinch()
        if event.isPrimary and self._fingers.down:  # Their releases were lost.
            for name in self._fingers.down:
                self._fingers.cancel(name)
            self._play(event.timeStamp)

    def _press(self, event: js.PointerEvent) -> None:
        app, press, is_touch = self._app, self._presses.latest, event.pointerType != "mouse"
        if press.is_on_board:
            app.adapt(app.screen._replace(is_touch=is_touch))
            app.show_cursor(visible=False)
        if not is_touch or event.button != 0:  # A pen's barrel button is the mouse's right one.
            return
        if target := self._target_of(event, press):
            hold_ms = event.timeStamp + app.settings.long_press
            finger = Finger(target, point_of(event), hold_ms, may_pinch=press.is_on_board)
            self._fingers.press(event.pointerId, finger)
            self._browser_saw_hold = False
            self._play(event.timeStamp)

    def _target_of(self, event: js.PointerEvent, press: Press) -> _Target | None:
        if press.control and press.may_act:
            part = event.target.closest("[data-value]") or press.control
            return _OnControl(press, press.control, part)
        if not press.is_on_board:
            return None
        _stop_emulated_mouse(event)
        cell, mode = self._board.cell_at(point_of(event)), self._app.mode
        # A touch that stops a gliding board, or page, is meant for no cell.
        is_gliding = event.timeStamp - self._scrolls[0] < _GLIDE_MS
        if cell is None or not press.may_act or is_gliding or self.pinch.is_under_way:
            return None
        self._board.viewport.element.setPointerCapture(event.pointerId)
        target = _OnCell(
            cell, mode, mode.position.face(cell).is_open, bool(self._app.stance.pencil)
        )
        if not (mode.result or target.was_open):
            self._show_ring(event)
        return target

    def _note_board_scroll(self, event: js.Event) -> None:
        if self._may_glide:
            self._note_scroll(event)

    def _note_scroll(self, event: js.Event) -> None:
        self._scrolls = self._scrolls[1], event.timeStamp

    def _show_ring(self, event: js.PointerEvent) -> None:
        box, time_ms = self._field.getBoundingClientRect(), self._app.settings.long_press
        x, y = event.clientX - box.left, event.clientY - box.top
        self._ring.style.cssText = f"left: {x}px; top: {y}px; --time: {time_ms}ms"
        self._ring.hidden = False

    def _notice_menu(self, event: js.Event) -> None:
        """Note the browser's own long press, which has its own length and makes no flag."""
        event.preventDefault()
        self._browser_saw_hold = True

    def _move(self, event: js.PointerEvent) -> None:
        if self._fingers.down and event.pointerId in self._fingers.down:
            self._browser_saw_hold = False
            self._slide(event.pointerId, point_of(event))
            self._play(event.timeStamp)

    def _release(self, event: js.PointerEvent) -> None:
        if self._fingers.down and event.pointerId in self._fingers.down:
            self._lift(event.pointerId, point_of(event), event.timeStamp)

    def _lift(self, name: int, point: Point, at_ms: float) -> None:
        self._slide(name, point)
        if name in self._fingers.down:
            self._fingers.lift(name, at_ms)
        self._play(at_ms)

    def _slide(self, name: int, point: Point) -> None:
        """Follow a finger, which counts for as long as it stays on what it pressed."""
        finger = self._fingers.down[name]
        if not (finger.is_painting or finger.has_rolled_off(point)):
            return
        target, cell = finger.target, self._board.cell_at(point)
        if isinstance(target, _OnControl):
            if not target.control.contains(self._root.elementFromPoint(*point)):
                self._fingers.cancel(name)
        elif target.mode.is_painted_on and self._is_alone:
            finger.paint(target if cell is None else target._replace(cell=cell))
        elif cell != target.cell:
            self._fingers.slip(name)

    def _lose_finger(self, event: js.PointerEvent) -> None:
        name, self._may_glide = event.pointerId, True
        finger = self._on_board().get(name)
        is_lone_touch = self._is_alone and event.pointerType == "touch"
        if finger and self._browser_saw_hold:  # It was taken for the browser's menu.
            self._fingers.hold(name)
        elif finger and is_lone_touch and not self._board.viewport.overflows:
            self._adrift = name
            return
        else:
            self._fingers.cancel(name)
        self._play(event.timeStamp)

    def _drift(self, event: js.TouchEvent) -> None:
        """Follow a finger by touch events, as some phones stop its pointer events at 8 px."""
        name = self._adrift
        if name is None or not (finger := self._fingers.down.get(name)):
            return
        point = point_of(event.changedTouches[0])
        across, down = (abs(now - first) for now, first in zip(point, finger.point, strict=True))
        if event.type == "touchcancel" or across > _DRIFT_ACROSS_PX or down > _DRIFT_DOWN_PX:
            self._fingers.cancel(name)
            self._play(event.timeStamp)
        elif event.type == "touchend":
            self._lift(name, point, event.timeStamp)

    def _hold_oldest(self) -> None:
        if js.performance.now() > self._hold_due_ms + 2 * _A_FRAME_MS:
            self._start_long_press(_A_FRAME_MS)  # The page was busy, and a release may be waiting.
            return
        name, now_ms = next(iter(self._fingers.down)), self._fingers.next_hold_ms
        if name == self._adrift:  # It is scrolling slowly.
            self._fingers.cancel(name)
        else:
            self._fingers.hold(name)
        self._play(now_ms)

    def _start_long_press(self, delay_ms: float) -> None:
        self._hold_due_ms = js.performance.now() + delay_ms
        self._long_press.start(delay_ms)

    def _on_board(self) -> dict[int, Finger[_Target]]:
        down = self._fingers.down
        return {name: each for name, each in down.items() if isinstance(each.target, _OnCell)}

    def _play(self, now_ms: float) -> None:
        """Act for the fingers whose turn has come, and show what the others are about to do."""
        down, on_board = self._fingers.down, list(self._on_board().values())
        self._long_press.stop()
        if (hold_ms := self._fingers.next_hold_ms) < inf:
            self._start_long_press(max(0, hold_ms - now_ms))
        if self._adrift not in down:
            self._adrift = None
        if not on_board or on_board[-1].is_painting:
            self._ring.hidden = True
        last = on_board[-1].target if on_board else None
        is_shown = self._is_alone or not self._app.mode.is_painted_on  # Two would paint a line.
        pending = Open(last.cell) if isinstance(last, _OnCell) and is_shown else None
        due = self._fingers.take_due()
        if not due:
            self._app.press(pending)
        for finger in due:
            if isinstance(finger.target, _OnControl):
                self._use_control(finger.target, finger.gesture)
                continue
            with self._app.board_first():
                self._use_cell(finger.target, finger.gesture)
                self._app.press(pending)

    def _use_cell(self, target: _OnCell, gesture: Gesture | None) -> None:
        app, (cell, mode, was_open, had_pencil) = self._app, target
        before, overlay = mode.position, app.overlay
        if app.mode is not mode or app.sheet or cell >= before.grid.area:
            return
        if before.face(cell).is_open and not (was_open or mode.is_painted_on):
            return  # Another finger's flood has opened it, and no chord was meant.
        if had_pencil and not app.stance.pencil:
            return  # Another finger has put it down.
        app.point(Flag(cell) if gesture is Gesture.HOLD else Open(cell))
        if gesture is Gesture.HOLD and (mode.position, app.overlay) != (before, overlay):
            _buzz()

    def _use_control(self, target: _OnControl, gesture: Gesture | None) -> None:
        """Click where the browser would not. A resting thumb presses Flag, but no other button."""
        press, control, part = target
        may_get_no_click = not self._is_alone or control.matches(".step")
        is_ours = control.matches("[role=switch]") or (gesture is Gesture.TAP and may_get_no_click)
        if is_ours and self._presses.things.control_takes(control, press.at_ms):
            press.may_act = False
            part.click()


def _buzz() -> None:
    if hasattr(js.navigator, "vibrate") and had_gesture():
        js.navigator.vibrate(_BUZZ_MS)


def _stop_emulated_mouse(event: js.Event) -> None:
    """Stop the click that follows a tap, which would play it a second time."""
    if event.cancelable:
        event.preventDefault()
