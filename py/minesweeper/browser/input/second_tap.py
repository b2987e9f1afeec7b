"""Drops the second half of a double tap, if the first has put something else under the finger."""

from __future__ import annotations

from contextlib import ExitStack
from math import dist

import js

from minesweeper.app.core import App
from minesweeper.browser.dom import listen, point_of
from minesweeper.play.touch import Point

_DOUBLE_TAP_MS = 500
_FINGER_PX, _MOUSE_PX = 24, 5
_CONTROLS = "button, a, summary, label, input, select, textarea, dialog"


class SecondTap:
    def __init__(self, owner: ExitStack, root: js.ShadowRoot, app: App) -> None:
        self._app, self._was_playing = app, False
        self._control: js.Element | None = None
        self._point: Point = 0, 0
        self._at_ms = 0.0
        self._is_dropping = False
        listen(owner, root, "pointerdown", self._press, first=True)
        listen(owner, root, "mousedown", self._drop, first=True)
        listen(owner, root, "click", self._click, first=True)

    def _press(self, event: js.PointerEvent) -> None:
        control, point = event.target.closest(_CONTROLS) or None, point_of(event)
        self._is_dropping = self._was_meant_for_the_game(event) or bool(
            self._control
            and control != self._control
            and event.timeStamp - self._at_ms < _DOUBLE_TAP_MS
            and dist(point, self._point)
            <= (_MOUSE_PX if event.pointerType == "mouse" else _FINGER_PX)
        )
        if self._is_dropping:
            self._drop(event)
        else:
            self._control, self._point, self._at_ms = control, point, event.timeStamp
            self._was_playing = not self._app.mode.result

    def _was_meant_for_the_game(self, event: js.PointerEvent) -> bool:
        """A finger on its way to Flag, where the game's end has just put New board."""
        return bool(
            self._was_playing
            and event.timeStamp - self._at_ms < _DOUBLE_TAP_MS
            and event.pointerType == "touch"
            and self._app.mode.result
            and event.target.closest(".tools button")
        )

    def _click(self, event: js.MouseEvent) -> None:
        if self._is_dropping and event.detail:  # One with no detail came from a key or a script.
            self._drop(event)
        elif self._control:
            self._at_ms = event.timeStamp
        self._is_dropping = False

    def _drop(self, event: js.Event) -> None:
        if self._is_dropping:
            event.preventDefault()
            event.stopPropagation()
