"""Keys to commands."""

from __future__ import annotations

import js

from minesweeper.app import commands
from minesweeper.app.keys import Focus, command_for, is_for_the_game
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import js_object, listen
from minesweeper.browser.input.controls import Controls
from minesweeper.browser.input.mouse import MouseInput
from minesweeper.browser.surface import Surface


class Keys:
    def __init__(self, surface: Surface) -> None:
        self._app, self._host, self._board = surface.app, surface.root.host, surface.the(BoardGrid)
        self._mouse, self._controls = surface.the(MouseInput), surface.the(Controls)
        listen(surface.owner, surface.root, "keydown", self._key)
        listen(surface.owner, js.document, "keydown", self._key_on_page)

    def _key_on_page(self, event: js.KeyboardEvent) -> None:
        # Autofill sends `keydown` events that have no key.
        if not getattr(event, "key", ""):
            return
        if event.key == "Tab":
            self._mouse.stop_aiming()
            self._app.show_cursor(visible=True)
        elif (
            self._host.hasAttribute("page-keys")
            and self._app.settings.page_keys
            and event.target.localName != self._host.localName
            and not event.composedPath()[0].closest("input, select")
        ):
            self._key(event)

    def _key(self, event: js.KeyboardEvent) -> None:
        app, key = self._app, getattr(event, "key", "")
        if event.ctrlKey or event.metaKey:
            key = "Undo" if key == "z" else ""
        if not key or app.sheet or event.altKey or event.defaultPrevented:
            return
        # Once the game is scrolled away, arrows and Space belong to the reader of the page.
        if not self._board.viewport.is_in_sight:
            return
        focus = _focus_of(event.composedPath()[0])
        if focus in (Focus.BOARD, Focus.NOTHING, Focus.BUTTON) and app.take_key(key):
            event.preventDefault()
            return
        code = event.code or ""
        command = command_for(app.features.keys, key, code, app.settings, shift=event.shiftKey)
        if key == "Undo" or not command or not is_for_the_game(command, focus, app.mode, key):
            return
        event.preventDefault()
        event.stopPropagation()  # The page around may have a use of its own for the key.
        if event.repeat and not command.repeats:
            return
        if app.mode.has_board and focus is not Focus.SLIDER and not command.keeps_focus:
            self._board.focus()
        cursor, is_a_move = app.cursor, command in (commands.OPEN, commands.FLAG)
        if is_a_move and (cell := self._mouse.aimed_at()) is not None:
            app.run_control(command, cell)
            return
        self._controls.run(command)
        if command.repeats or app.cursor != cursor:
            self._mouse.stop_aiming()
        # In a window that is shorter than the game, the page must follow the keys.
        if command in commands.MOVES_THE_CURSOR and (node := self._board.nodes.get(app.cursor)):
            node.scrollIntoView(js_object(block="nearest", behavior="instant"))


def _focus_of(target: js.Element) -> Focus:
    if target.closest(".grid"):
        return Focus.BOARD
    if target.closest("select, input[type=range]"):
        return Focus.SLIDER
    if target.isContentEditable or target.closest("input, textarea, form, dialog, [data-scrolls]"):
        return Focus.FIELD
    return Focus.BUTTON if target.closest("a, button, summary") else Focus.NOTHING
