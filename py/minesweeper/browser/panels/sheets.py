"""The view's sheet as a modal dialog, which gives the focus back when it closes."""

from __future__ import annotations

from typing import cast

import js

from minesweeper.app import commands
from minesweeper.app.sheets import WITH_SETTINGS, Plain, Preferences, Sheet
from minesweeper.app.view import View
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import find, is_shown, listen, set_text
from minesweeper.browser.input.dragging import Dragging
from minesweeper.browser.panels.live_region import LiveRegion
from minesweeper.browser.surface import Surface


class Sheets:
    def __init__(self, surface: Surface) -> None:
        self._surface, self._root = surface, surface.root
        self._board, self._voice = surface.the(BoardGrid), surface.the(LiveRegion)
        self._sheet: Sheet | None = None
        self._dialog: js.HTMLDialogElement | None = None
        self._opener: js.Element | None = None
        self._trail: list[js.Element | None] = []
        """What had the focus in each of the sheets that led to this one."""
        self._heard: set[str] = set()
        """The dialogs that have listeners. To give all theirs at once would slow the start."""
        for kind in ("resize", "scroll"):
            listen(surface.owner, js.visualViewport, kind, lambda _: self._place())

    def show(self, view: View) -> None:
        sheet, last, self._sheet = view.sheet, self._sheet, view.sheet
        is_another, focused = _name(sheet) != _name(last), self._root.activeElement
        if is_another and self._dialog:
            self._close(self._dialog, for_good=not sheet and view.has_board)
        if not sheet:
            return
        dialog = cast("js.HTMLDialogElement", find(self._root, f"dialog.{_name(sheet)}"))
        if _name(sheet) not in self._heard:
            self._heard.add(_name(sheet))
            for kind in ("cancel", "close", "click"):
                listen(self._surface.owner, dialog, kind, self._dismiss)
            Dragging(self._surface, find(dialog, ".heading"))
        if not isinstance(sheet, Plain):
            self._surface.draw(sheet, last if sheet is last else None)
        elif sheet in WITH_SETTINGS:
            self._surface.draw(Preferences(view.settings), None)
        if is_another:
            dialog.toggleAttribute("data-rises", not last)
            self._open(dialog, view.sheet_depth, focused)
        set_text(find(dialog, "[role=status]"), view.sheet_note)

    def _open(self, dialog: js.HTMLDialogElement, depth: int, focused: js.Element | None) -> None:
        """Open the dialog. If the player has come back to it, the focus is where they left it."""
        self._dialog, self._opener = dialog, self._root.activeElement
        self._voice.say("")  # Or it is read again when the page comes back to life.
        find(dialog, ".upward").hidden = depth == 1
        dialog.showModal()
        self._place()
        left_at = self._trail[depth - 1] if depth <= len(self._trail) else None
        self._trail = [*self._trail, focused][: depth - 1]
        if left_at:
            left_at.focus()

    def _place(self) -> None:
        """Keep the dialog clear of an on-screen keyboard, and a desktop's menu under its button."""
        if not (dialog := self._dialog):
            return
        seen = js.visualViewport
        covered = js.innerHeight - seen.height if seen.scale == 1 else 0  # A pinch covers nothing.
        above = seen.offsetTop if covered else 0
        lengths = {"above": above, "below": covered - above}
        if dialog.matches(".menu"):
            button = self._root.querySelector(".top [data-command=menu]")
            dialog.toggleAttribute("data-drops", bool(button and is_shown(button)))
            if button:
                box = button.getBoundingClientRect()
                lengths |= {"left": box.left, "right": box.right, "foot": box.bottom}
        for name, length in lengths.items():
            dialog.style.setProperty(f"--{name}", f"{length}px")
        dialog.style.setProperty("--top", f"{dialog.offsetTop}px")

    def _close(self, dialog: js.HTMLDialogElement, *, for_good: bool) -> None:
        """Close the dialog. The board takes the focus if what had it before has gone."""
        self._dialog = None
        dialog.close()
        if not self._sheet:
            self._trail = []
        if for_good and (self._board.has_focus or not (self._opener and is_shown(self._opener))):
            self._board.focus_afresh()

    def _dismiss(self, event: js.Event) -> None:
        """Close the sheet on a click beside it. Escape, or the browser's own closing, goes up."""
        # What bubbles is its content's, such as a file picker's own `cancel`.
        if not self._dialog or event.target != self._dialog:
            return
        if event.type == "click":
            self._surface.app.run(commands.CLOSE_SHEET)
        elif event.type == "cancel" or not self._dialog.open:
            event.preventDefault()  # It closes at once: the next key may come before `close`.
            self._surface.app.run(commands.SHEET_UP)


def _name(sheet: Sheet | None) -> str:
    """Return the class of a sheet's dialog."""
    return sheet.value if isinstance(sheet, Plain) else type(sheet).__name__.lower()
