"""Buttons, fields and forms. Each names its command in `data-command`."""

from __future__ import annotations

from typing import cast

import js

from minesweeper.app import AnyCommand, commands
from minesweeper.browser.dom import fields_in, listen
from minesweeper.browser.input.zoom import PanZoom
from minesweeper.browser.panels.build import command_of
from minesweeper.browser.surface import Surface


class Controls:
    def __init__(self, surface: Surface) -> None:
        owner, root, self._app = surface.owner, surface.root, surface.app
        self._viewport, self._zoom = surface.viewport, surface.the(PanZoom)
        listen(owner, root, "click", self._click)
        listen(owner, root, "input", self._change)
        listen(owner, root, "submit", self._submit)
        listen(owner, root, "mousedown", _keep_focus_off_buttons)
        self._slid_from = ""
        for slider in root.querySelectorAll("[type=range]"):
            listen(owner, slider, "pointerdown", self._note_slider)
            listen(owner, slider, "pointercancel", self._put_slider_back)
        for kind in ("pointerenter", "focusin"):
            if hint := root.querySelector("[data-command=hint]"):
                listen(owner, hint, kind, lambda _: self._app.warm_up_solver())

    def run(self, command: AnyCommand, *values: str) -> None:
        """Run a command. Panning and zooming are done here, and some get the screen's size."""
        if command in self._zoom.commands:
            self._zoom.commands[command]()
        elif command in (commands.PAGE_UP, commands.PAGE_DOWN):
            rows = self._viewport.lines_in_view().whole_rows
            self._app.run_control(command, max(1, len(rows) - 1))
        elif command is commands.FILL_SCREEN:
            self._app.run(commands.FILL_SCREEN, *self._viewport.room())
        else:
            self._app.run_control(command, *values)

    def _click(self, event: js.MouseEvent) -> None:
        if button := event.target.closest("button[data-command]"):
            half = event.target.closest("[data-value]")
            value = half.getAttribute("data-value") if half else button.getAttribute("value")
            self.run(command_of(button), *filter(None, [value]))

    def _note_slider(self, event: js.Event) -> None:
        self._slid_from = cast("js.HTMLInputElement", event.target).value

    def _put_slider_back(self, event: js.Event) -> None:
        """Undo the jump of a slider to a finger that has turned out to scroll."""
        slider = cast("js.HTMLInputElement", event.target)
        if slider.value != self._slid_from:
            slider.value = self._slid_from
            self._change(event)

    def _change(self, event: js.Event) -> None:
        field = cast("js.HTMLInputElement", event.target)
        if field.hasAttribute("data-command"):
            self.run(command_of(field), field.value)
        elif field.getAttribute("name") in self._app.features.settings:
            text = ("on" if field.checked else "off") if field.type == "checkbox" else field.value
            self.run(commands.SET, field.name, text)

    def _submit(self, event: js.Event) -> None:
        event.preventDefault()
        fields = (each for each in fields_in(event.target) if each.type != "radio" or each.checked)
        self.run(command_of(event.target), *(field.value for field in fields))


def _keep_focus_off_buttons(event: js.Event) -> None:
    """Keep a click from focusing a button, so that Space still opens a cell."""
    if event.target.closest(".tray button, .bar button, .top button, .cover button"):
        event.preventDefault()
