"""Keys, and the buttons that stand for them."""

from contextlib import ExitStack

import js

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Element, Event, listen
from minesweeper.play.commands import Command, command_for


class CommandInput:
    def __init__(self, owner: ExitStack, host: Element, controller: Controller) -> None:
        self._host = host
        self._controller = controller
        listen(owner, js.document, "keydown", self._key)
        listen(owner, host.shadowRoot, "click", self._click)
        listen(owner, host.shadowRoot, "mousedown", _keep_focus_off_buttons)

    def _key(self, event: Event) -> None:
        if event.ctrlKey or event.altKey or event.metaKey or event.defaultPrevented:
            return
        # Autofill sends `keydown` events that have no key.
        key = getattr(event, "key", "") or ""
        if key == "Tab":
            self._controller.dashboard.show_cursor(visible=True)
        command = command_for(key, getattr(event, "code", "") or "")
        if command is None or not self._takes(event, command):
            return
        event.preventDefault()
        if event.repeat and not command.direction:
            return
        self._controller.view.focus()
        self._controller.run(command)

    def _takes(self, event: Event, command: Command) -> bool:
        target = event.composedPath()[0]
        if target.isContentEditable or target.closest("input, textarea, select, form"):
            return False
        if command is Command.OPEN and target.closest("a, button, summary"):
            return False
        if event.target == self._host:
            return True
        # Once the board is scrolled away, arrows and Space belong to the reader of the page.
        return bool(self._host.hasAttribute("page-keys")) and self._controller.view.is_on_screen

    def _click(self, event: Event) -> None:
        if button := event.target.closest("[data-command]"):
            self._controller.run(Command(button.dataset.command))


def _keep_focus_off_buttons(event: Event) -> None:
    """After a click on a button, Space should still open a cell, not press the button again."""
    if event.target.closest("button"):
        event.preventDefault()
