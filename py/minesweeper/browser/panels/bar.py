"""The counter and the clock, and the state that the whole game is styled by."""

from __future__ import annotations

import js

from minesweeper.app.view import View
from minesweeper.browser.dom import aria_bool, find, set_text
from minesweeper.play.round import Stage
from minesweeper.play.settings import Settings


class Bar:
    def __init__(self, root: js.ShadowRoot) -> None:
        self._root = root
        self._game = find(root, ".game")
        self._counter = find(root, ".counter")
        self._clock = find(root, ".clock")
        self._game.classList.remove("resuming")

    def show(self, view: View, last: View | None) -> None:
        if not last or view.mines_left != last.mines_left:
            set_text(self._counter, str(view.mines_left))
        if not last or view.clock != last.clock:
            set_text(self._clock, view.clock)
        if not last or (view.stage, view.mode) != (last.stage, last.mode):
            self._game.setAttribute("data-stage", view.stage.value if view.stage else "exhibit")
            self._game.setAttribute("data-exhibit", view.mode)
            find(self._root, ".cover").hidden = view.stage is not Stage.PAUSED
        if not last or view.shows_cursor != last.shows_cursor:
            self._game.classList.toggle("cursor-shown", view.shows_cursor)
        if view.is_touch and not (last and last.is_touch):
            self._game.classList.add("touched")  # For good, so that the buttons do not flicker.
        if not last or view.settings != last.settings:
            self._follow(view.settings)

    def _follow(self, settings: Settings) -> None:
        # On the host too, for a page that wants to dress like its game.
        for element in (find(self._root, ".themed"), self._root.host):
            element.setAttribute("data-theme", settings.theme)
        self._clock.parentNode.hidden = settings.hide_clock
        for command, is_on in (("sound", settings.sound), ("zoom-to-fit", not settings.cell_size)):
            button = find(self._root, f"[data-command={command}]")
            button.setAttribute("aria-pressed", aria_bool(is_on))
