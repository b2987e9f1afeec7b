"""Gives the page's buttons the state and the label that the view has for them."""

from __future__ import annotations

import js

from minesweeper.app.commands import Command
from minesweeper.app.view import Button, Buttons
from minesweeper.browser.dom import aria_bool, find, set_text


class ButtonStates:
    def __init__(self, root: js.ShadowRoot) -> None:
        self._area = find(root, ".table")
        self._shown: Buttons = {}

    def show(self, buttons: Buttons) -> bool:
        """Whether any has changed."""
        shown, self._shown = self._shown, buttons
        if buttons == shown:
            return False
        for command in {*buttons, *shown}:
            if buttons.get(command) != shown.get(command):
                self._show(command, buttons.get(command))
        return True

    def _show(self, command: Command, button: Button | None) -> None:
        if not (element := self._area.querySelector(f"[data-command={command.value}]")):
            return
        if command is Command.TAKE_BACK:
            element.hidden = not button
        elif command is Command.PAUSE:
            element.setAttribute("aria-disabled", aria_bool(not button))
            element.setAttribute("aria-pressed", aria_bool(bool(button and button.is_on)))
        elif command is Command.NEXT_EXERCISE:
            element.classList.toggle("primary", bool(button and button.is_main))
        elif button and button.is_on is not None:
            state = "aria-checked" if element.hasAttribute("role") else "aria-pressed"
            element.setAttribute(state, aria_bool(button.is_on))
        elif button and button.label:
            set_text(find(element, "span"), button.label)
