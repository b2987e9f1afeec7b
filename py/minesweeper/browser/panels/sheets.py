"""The view's sheet as a modal dialog, which gives the focus back when it closes."""

from __future__ import annotations

from typing import cast

import js

from minesweeper.app import commands
from minesweeper.app.sheets import Plain, Sheet
from minesweeper.app.view import View
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import (
    edit,
    fields_in,
    find,
    find_field,
    is_shown,
    js_object,
    listen,
    set_text,
)
from minesweeper.browser.panels.live_region import LiveRegion
from minesweeper.browser.surface import Surface
from minesweeper.play.settings import Settings
from minesweeper.wording import labels


class Sheets:
    def __init__(self, surface: Surface) -> None:
        self._surface, self._root = surface, surface.root
        self._board, self._voice = surface.the(BoardGrid), surface.the(LiveRegion)
        self._sheet: Sheet | None = None
        self._dialog: js.HTMLDialogElement | None = None
        self._opener: js.Element | None = None
        surface.find("label.page-keys").hidden = not surface.root.host.hasAttribute("page-keys")
        for dialog in surface.root.querySelectorAll("dialog"):
            for kind in ("cancel", "close", "click"):
                listen(surface.owner, dialog, kind, self._dismiss)

    def show(self, view: View) -> None:
        sheet, last, self._sheet = view.sheet, self._sheet, view.sheet
        is_another = _name(sheet) != _name(last)
        if is_another and self._dialog:
            self._close(self._dialog, for_good=not sheet and view.has_board)
        if not sheet:
            return
        dialog = cast("js.HTMLDialogElement", find(self._root, f"dialog.{_name(sheet)}"))
        if sheet is Plain.SETTINGS:
            _show_settings(dialog, view.settings)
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
            edit(find_field(row, "input, textarea"))

    def _close(self, dialog: js.HTMLDialogElement, *, for_good: bool) -> None:
        """Close the dialog. The board takes the focus if what had it before has gone."""
        self._dialog = None
        dialog.close()
        if for_good and (self._board.has_focus or not (self._opener and is_shown(self._opener))):
            self._board.focus_afresh()

    def _dismiss(self, event: js.Event) -> None:
        """Close the sheet on Escape, on a click on its backdrop, or once the browser has."""
        # What bubbles is its content's, such as a file picker's own `cancel`.
        if not self._dialog or event.target != self._dialog:
            return
        if event.type == "cancel":
            event.preventDefault()  # It closes at once: the next key may come before `close`.
        if event.type != "close" or not self._dialog.open:
            self._surface.app.run(commands.CLOSE_SHEET)


def _show_settings(dialog: js.Element, settings: Settings) -> None:
    """Fill the settings dialog, in which each field is named after its setting's key."""
    find_field(dialog, "[name=code-page]").value = settings.code_page
    for field in fields_in(dialog):
        text = settings.text(field.name)
        if field.type == "range":
            field.value = text
            shown = labels.slider_value(field.name, int(text))
            field.setAttribute("aria-valuetext", shown)
            find(field.parentNode, "span").textContent = shown
        else:
            field.checked = text == field.value  # A checkbox's value is "on".


def _name(sheet: Sheet | None) -> str:
    """Return the class of a sheet's dialog."""
    return sheet.value if isinstance(sheet, Plain) else type(sheet).__name__.lower()
