"""Holds every press, by mouse, finger or pen, to the rule in `play.sight`.

It hears each event first, and stops those of a press that may not act.
"""

from __future__ import annotations

from dataclasses import dataclass

import js

from minesweeper.browser.dom import listen
from minesweeper.browser.input.things import Things, control_at
from minesweeper.browser.surface import Surface

_CLICK_FOLLOWS_MS = 500


@dataclass(eq=False, repr=False)
class Press:
    at_ms: float
    control: js.Element | None
    is_on_board: bool
    may_act: bool
    """False if what is under it had not been seen, and once it has been used."""


class Presses:
    def __init__(self, surface: Surface) -> None:
        owner, root, self.things = surface.owner, surface.root, surface.the(Things)
        self.latest = Press(0, None, is_on_board=False, may_act=True)
        """The one that went down last."""
        self._down: dict[int, Press] = {}
        self._released: tuple[Press, float] | None = None
        listen(owner, root, "pointerdown", self._press, first=True)
        listen(owner, root, "mousedown", self._stop_if_refused, first=True)
        listen(owner, root, "pointerup", self._release, first=True)
        listen(owner, root, "click", self._click, first=True)
        for slider in root.querySelectorAll("[type=range]"):  # A touch moves one with no click.
            listen(owner, slider, "touchstart", self._stop_if_refused, first=True)

    def _press(self, event: js.PointerEvent) -> None:
        target, at_ms = event.target, event.timeStamp
        if target.closest(".viewport"):
            self.latest = Press(at_ms, None, True, self.things.board_takes(at_ms))
        else:
            control = control_at(target)
            may_act = not control or self.things.control_takes(control, at_ms)
            self.latest = Press(at_ms, control, False, may_act)
        if event.isPrimary:
            self._down.clear()
        self._down[event.pointerId] = self.latest

    def _release(self, event: js.PointerEvent) -> None:
        press = self._down.pop(event.pointerId, None)
        self._released = (press, event.timeStamp) if press else None

    def _stop_if_refused(self, event: js.Event) -> None:
        if not self.latest.may_act:
            _stop(event)

    def _click(self, event: js.MouseEvent) -> None:
        # One from a key, a script or a screen reader has no press to answer for.
        if self._released and event.isTrusted and event.detail:
            (press, released_ms), self._released = self._released, None
            if event.timeStamp - released_ms < _CLICK_FOLLOWS_MS and not self._allows(press, event):
                _stop(event)
                return
        if not event.target.closest(".viewport"):
            self.things.note_change()

    def _allows(self, press: Press, click: js.MouseEvent) -> bool:
        """Say whether a click is its press's. A browser aims it on release, or at a near button."""
        if not press.may_act or press.is_on_board != bool(click.target.closest(".viewport")):
            return False
        if not (control := control_at(click.target)):
            return True
        is_a_near_miss = not press.control and control.localName != "dialog"
        is_aimed_at = control == press.control or is_a_near_miss
        return is_aimed_at and self.things.control_takes(control, press.at_ms)


def _stop(event: js.Event) -> None:
    if event.cancelable:
        event.preventDefault()
    event.stopPropagation()
