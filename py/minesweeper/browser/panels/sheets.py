"""The view's sheet as a modal dialog, which gives the focus back when it closes."""

from __future__ import annotations

from contextlib import ExitStack
from typing import cast

import js

from minesweeper.app import commands
from minesweeper.app.sheets import Plain, Sheet
from minesweeper.app.view import View
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import find, find_field, is_shown, js_object, listen, set_text
from minesweeper.browser.panels.live_region import LiveRegion
from minesweeper.browser.panels.settings import show_settings
from minesweeper.browser.surface import Surface


class Sheets:
    def __init__(
        self, owner: ExitStack, surface: Surface, board: BoardGrid, voice: LiveRegion
    ) -> None:
        self._surface, self._board, self._voice = surface, board, voice
        self._root = root = surface.root
        self._app = surface.app
        self._sheet: Sheet | None = None
        self._dialog: js.HTMLDialogElement | None = None
        self._opener: js.Element | None = None
        find(root, "label.page-keys").hidden = not root.host.hasAttribute("page-keys")
        for dialog in root.querySelectorAll("dialog"):
            listen(owner, dialog, "cancel", self._cancel)
            listen(owner, dialog, "close", self._notice_closing)
            listen(owner, dialog, "click", self._close_from_outside)

    def show(self, view: View) -> None:
        sheet, last = view.sheet, self._sheet
        self._sheet = sheet
        is_another = _name(sheet) != _name(last)
        if is_another and self._dialog:
            self._close(self._dialog, for_good=not sheet and view.has_board)
        if not sheet:
            return
        dialog = cast("js.HTMLDialogElement", find(self._root, f"dialog.{_name(sheet)}"))
        if sheet is Plain.SETTINGS:
            show_settings(dialog, view.settings)
        elif sheet is not last and not isinstance(sheet, Plain):
            self._surface.draw(sheet, None)
        if is_another:
            self._dialog, self._opener = dialog, self._root.activeElement
            self._voice.say("")  # Or it is read again when the page comes back to life.
            dialog.showModal()
        status = find(dialog, "[role=status]")
        is_news = view.sheet_note and view.sheet_note != status.textContent
        set_text(status, view.sheet_note)
        if is_news and sheet is Plain.OPEN:  # On a phone it is below the fold.
            status.scrollIntoView(js_object(block="nearest"))

    def select(self, name: str) -> None:
        """Select the text beside the open sheet's Copy button of that value."""
        if self._dialog:
            row = find(self._dialog, f"[data-command=copy][value={name}]").parentNode
            field = find_field(row, "input, textarea")
            field.focus()
            field.select()

    def _close(self, dialog: js.HTMLDialogElement, *, for_good: bool) -> None:
        """Close the dialog. The board takes the focus if what had it before has gone."""
        self._dialog = None
        dialog.close()
        if for_good and (self._board.has_focus or not (self._opener and is_shown(self._opener))):
            self._board.focus_afresh()

    def _cancel(self, event: js.Event) -> None:
        """Close the sheet on Escape, at once: the next key may come before the `close` event."""
        if event.target == self._dialog:  # A file picker's own `cancel` bubbles.
            event.preventDefault()
            self._app.run(commands.CLOSE_SHEET)

    def _notice_closing(self, event: js.Event) -> None:
        if self._dialog and event.target == self._dialog and not self._dialog.open:
            self._app.run(commands.CLOSE_SHEET)

    def _close_from_outside(self, event: js.Event) -> None:
        if event.target == self._dialog:  # Its content fills it, so this is the backdrop.
            self._app.run(commands.CLOSE_SHEET)


def _name(sheet: Sheet | None) -> str:
    """Return the class of a sheet's dialog."""
    return sheet.value if isinstance(sheet, Plain) else type(sheet).__name__.lower()
