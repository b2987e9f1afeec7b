"""Shows the controls that the view offers, with their state. Each is marked `data-offered`."""

from __future__ import annotations

import js

from minesweeper.app.commands import Command
from minesweeper.app.view import Button, Buttons
from minesweeper.browser.dom import aria_bool, set_text


class ButtonStates:
    def __init__(self, root: js.ShadowRoot) -> None:
        self._elements = {
            Command(element.getAttribute("data-command")): element
            for element in root.querySelectorAll("[data-offered]")
        }
        self._shown: Buttons | None = None

    def show(self, buttons: Buttons) -> bool:
        """Whether any has changed."""
        shown, self._shown = self._shown, buttons
        if buttons == shown:
            return False
        for command, element in self._elements.items():
            if shown is None or buttons.get(command) != shown.get(command):
                _show(element, buttons.get(command))
        return True


def _show(element: js.Element, button: Button | None) -> None:
    element.hidden = not button
    if not button:
        return
    if button.is_on is not None:
        state = "aria-checked" if element.hasAttribute("role") else "aria-pressed"
        element.setAttribute(state, aria_bool(button.is_on))
    if button.is_main is not None:
        element.classList.toggle("primary", button.is_main)
    if button.label:
        element.removeAttribute("aria-label")
        for label in element.querySelectorAll("span"):
            set_text(label, button.label)
