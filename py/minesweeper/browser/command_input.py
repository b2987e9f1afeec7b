"""Keys, and the buttons that stand for them."""

from contextlib import ExitStack

import js

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Event, listen
from minesweeper.browser.mouse_input import MouseInput
from minesweeper.play.commands import NOT_WHILE_PAUSED, REPEATING, Command, command_for, in_context
from minesweeper.play.round import Stage
from minesweeper.rules.moves import Flag, Open
from minesweeper.wording import speech

_AT_THE_MOUSE: dict[Command, type[Open | Flag]] = {Command.OPEN: Open, Command.FLAG: Flag}


class CommandInput:
    def __init__(self, owner: ExitStack, controller: Controller, mouse: MouseInput) -> None:
        self._controller = controller
        self._mouse = mouse
        root = controller.root
        listen(owner, root, "keydown", self._key)
        listen(owner, js.document, "keydown", self._key_on_page)
        listen(owner, root, "click", self._click)
        listen(owner, root, "mousedown", _keep_focus_off_buttons)

    def _key_on_page(self, event: Event) -> None:
        controller, host = self._controller, self._controller.root.host
        # Autofill sends `keydown` events that have no key.
        if getattr(event, "key", "") == "Tab":
            self._mouse.stop_aiming()
            controller.dashboard.show_cursor(visible=True)
        elif (
            host.hasAttribute("page-keys")
            and controller.settings.page_keys
            and event.target.localName != host.localName
            # Once the board is scrolled away, arrows and Space belong to the reader of the page.
            and controller.view.viewport.is_on_screen
        ):
            self._key(event)

    def _key(self, event: Event) -> None:
        if event.ctrlKey or event.altKey or event.metaKey or event.defaultPrevented:
            return
        key, code = (getattr(event, name, "") or "" for name in ("key", "code"))
        command = command_for(key, code, shift=bool(event.shiftKey))
        if command is None or not self._takes(event, command):
            return
        event.preventDefault()
        event.stopPropagation()  # The page around may have a use of its own for the key.
        if event.repeat and command not in REPEATING:
            return
        controller = self._controller
        command = in_context(command, controller.table.round)
        if command not in (Command.STEP_BACK, Command.STEP_ON):
            controller.view.focus()
        if command in _AT_THE_MOUSE and (cell := self._mouse.aimed_at()) is not None:
            controller.play(_AT_THE_MOUSE[command](cell))
        else:
            self._run(command)

    def _takes(self, event: Event, command: Command) -> bool:
        target = event.composedPath()[0]
        if target.isContentEditable or target.closest("input, textarea, select, form, dialog"):
            is_ours = target.closest(".replay-tools, .scrubber")
            return bool(is_ours) and command is Command.CANCEL
        if command is Command.OPEN and target.closest("a, button, summary"):
            return False
        return not self._controller.root.querySelector("dialog[open]")

    def _click(self, event: Event) -> None:
        if button := event.target.closest("[data-command]"):
            self._run(Command(button.dataset.command))

    def _run(self, command: Command) -> None:
        controller = self._controller
        if controller.table.round.stage is Stage.PAUSED and command in NOT_WHILE_PAUSED:
            controller.voice.say(speech.PAUSED)
            return
        cursor = controller.table.round.cursor
        controller.run(command)
        if command in REPEATING or controller.table.round.cursor != cursor:
            self._mouse.stop_aiming()


def _keep_focus_off_buttons(event: Event) -> None:
    """After a click on a button, Space should still open a cell, not press the button again."""
    if event.target.closest(".game button"):
        event.preventDefault()
