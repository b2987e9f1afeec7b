"""Above the board: the places, the title, the counter and the clock."""

from __future__ import annotations

import js

from minesweeper.app.view import View
from minesweeper.browser.dom import aria_bool, find, set_text


class Bar:
    def __init__(self, root: js.ShadowRoot) -> None:
        self._root = root
        self._bar = find(root, ".bar")
        self._counter = find(self._bar, ".counter")
        self._clock = find(self._bar, ".clock")

    def show(self, view: View, last: View | None) -> None:
        if not last or view.mines_left != last.mines_left:
            set_text(self._counter, "?" if view.mines_left is None else str(view.mines_left))
        if not last or view.clock != last.clock:
            set_text(self._clock, view.clock)
        if not last or (view.title, view.mode) != (last.title, last.mode):
            title = find(self._bar, ".title")
            title.hidden = view.stage is not None
            set_text(title, view.title)
            if title.hidden:
                set_text(find(self._bar, ".picker b"), view.title)
        if not last or view.place != last.place:
            for button in self._root.querySelectorAll("[data-command=go]"):
                is_here = button.getAttribute("value") == view.place.name
                button.setAttribute("aria-current", "page" if is_here else "false")
        if not last or view.settings is not last.settings:
            self._clock.hidden = view.settings.hide_clock
            for button in self._root.querySelectorAll("[data-command=sound]"):
                button.setAttribute("aria-pressed", aria_bool(view.settings.sound))
