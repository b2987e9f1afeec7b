"""The state that the whole game is styled by, and the bar above the board."""

from operator import attrgetter

from minesweeper.app import commands
from minesweeper.app.view import View
from minesweeper.browser.dom import aria_bool, js_object, set_text
from minesweeper.browser.surface import Surface
from minesweeper.play.round import Stage

_SETUP = attrgetter("mode", "place", "title", "theme", "settings", "choice.board")
"""Gives the parts of a view that no move changes."""


class Frame:
    def __init__(self, surface: Surface) -> None:
        self._root, self._find = surface.root, surface.find
        self._game, self._face = surface.find(".game"), surface.find(".face")
        self._counter, self._clock = surface.find(".bar .counter"), surface.find(".bar .clock")
        self._classes = {"touched": self._game.matches(".touched")}
        self._count = ""
        self._game.classList.remove("resuming")
        # They came with the dialogs, as they are no part of the first paint.
        surface.find(".frame").append(*surface.root.querySelectorAll(".page"))

    def show(self, view: View, last: View | None) -> None:
        classes = {
            "paged": not view.has_board,
            "arriving": view.is_arriving,
            "cursor-shown": view.shows_cursor,
            "pad-shown": view.shows_pad,
            "pencilling": view.has_pencil,
            "has-take-back": commands.TAKE_BACK in view.buttons,
            "proving": bool(view.odds and (view.marks.get("safe") or view.marks.get("mine"))),
            # For good, so that the buttons do not flicker.
            "touched": view.is_touch or self._classes["touched"],
        }
        if classes != self._classes:
            for name, is_on in classes.items() - self._classes.items():
                self._game.classList.toggle(name, is_on)
            self._classes = classes
        if not last or _SETUP(view) != _SETUP(last):
            self._show_setup(view)
        if not last or view.stage is not last.stage:
            self._game.setAttribute("data-stage", view.stage.value if view.stage else "")
            self._find(".cover").hidden = view.stage is not Stage.PAUSED
        if not last or view.clock != last.clock:
            self._clock.textContent = view.clock
        self.show_gauges(view)

    def show_gauges(self, view: View) -> None:
        """Show what changes together with the board: the counter, and the classic face."""
        count = "?" if view.mines_left is None else str(view.mines_left)
        if count != self._count:
            self._counter.textContent = self._count = count
        if view.theme == "classic":
            self._face.classList.toggle("pressing", "pressed" in view.marks)

    def _show_setup(self, view: View) -> None:
        game, themed, title = self._game, self._find(".themed"), self._find(".bar .title")
        game.setAttribute("data-mode", view.mode)
        game.style.setProperty("--game-columns", view.choice.board.width)
        game.style.setProperty("--game-rows", view.choice.board.height)
        for page in game.querySelectorAll(".page"):
            page.hidden = view.has_board or not page.matches(f".{view.mode}")
        # On the host too, for a page that wants to dress like its game.
        for element in (themed, self._root.host):
            if element.getAttribute("data-theme") != view.theme:
                element.setAttribute("data-theme", view.theme)
        game.classList.toggle("regular", view.settings.has_won)
        themed.classList.toggle("for-speed", view.settings.speed_tools)
        title.hidden, self._clock.hidden = view.stage is not None, view.settings.hide_clock
        set_text(title, view.title)
        if title.hidden:
            set_text(self._find(".bar .picker b"), view.title)
        for button in self._root.querySelectorAll("[data-command=go]"):
            is_here = button.getAttribute("value") == view.place.name
            button.setAttribute("aria-current", "page" if is_here else "false")
        for button in self._root.querySelectorAll("[data-command=sound]"):
            button.setAttribute("aria-pressed", aria_bool(view.settings.sound))

    def focus_page(self, title: str) -> None:
        page = self._find(".game .page:not([hidden])")
        page.setAttribute("aria-label", title)
        page.focus(js_object(preventScroll=True))
