"""Lets a finger pull a sheet down by its heading, to close it."""

from __future__ import annotations

import js

from minesweeper.app import commands
from minesweeper.browser.dom import listen
from minesweeper.browser.surface import Surface

_FAR_ENOUGH_PX = 64


class Dragging:
    def __init__(self, surface: Surface, heading: js.Element) -> None:
        self._app = surface.app
        self._start: float | None = None
        for kind in ("pointerdown", "pointermove", "pointerup", "pointercancel"):
            listen(surface.owner, heading, kind, self._follow)

    def _follow(self, event: js.PointerEvent) -> None:
        if event.pointerType != "touch" or not event.isPrimary:
            return
        if event.type == "pointerdown":
            self._start = None if event.target.closest("button") else event.clientY
        elif self._start is not None and (sheet := event.target.closest("dialog")):
            pulled, is_held = max(0, event.clientY - self._start), event.type == "pointermove"
            sheet.style.setProperty("translate", f"0 {pulled}px" if is_held else "")
            if event.type == "pointerup" and pulled >= _FAR_ENOUGH_PX:
                self._app.run(commands.CLOSE_SHEET)
