"""Shows the controls that the view offers, with their state. Each is marked `data-offered`."""

from __future__ import annotations

from collections.abc import Callable

import js

from minesweeper.app import AnyCommand, Button, Buttons
from minesweeper.browser.dom import aria_bool, set_or_remove, set_text
from minesweeper.browser.panels.build import command_of


class ButtonStates:
    def __init__(self, root: js.ShadowRoot) -> None:
        self._elements = {
            command_of(element): element for element in root.querySelectorAll("[data-offered]")
        }
        self._shown: Buttons | None = None
        self._own_labels: dict[AnyCommand, Callable[[], None]] = {}
        """The function that puts back the own label of each button that has been relabelled."""

    def show(self, buttons: Buttons) -> bool:
        """Show these buttons and hide the rest, and say whether any has changed."""
        shown, self._shown = self._shown, buttons
        if buttons == shown:
            return False
        for command, element in self._elements.items():
            if shown is None or buttons.get(command) != shown.get(command):
                if restore := self._own_labels.pop(command, None):
                    restore()
                _show(element, button := buttons.get(command))
                if button and button.label:
                    self._own_labels[command] = _relabel(element, button.label)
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


def _relabel(element: js.Element, label: str) -> Callable[[], None]:
    """Write on a button, in its spans if it has any, and return the function that undoes it."""
    name = element.getAttribute("aria-label")
    own = [(each, each.textContent) for each in list(element.querySelectorAll("span")) or [element]]
    element.removeAttribute("aria-label")
    for each, _ in own:
        set_text(each, label)

    def restore() -> None:
        set_or_remove(element, "aria-label", name or "")
        for each, text in own:
            set_text(each, text)

    return restore
