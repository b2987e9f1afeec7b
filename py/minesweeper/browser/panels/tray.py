"""What is written beside the board: instructions, notes, the result and notices."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

import js

from minesweeper.app.view import Note, Notice, Result, View
from minesweeper.browser.dom import find, js_object, set_text

if TYPE_CHECKING:
    from minesweeper.browser.panels.modes import ModePanels


class Tray:
    def __init__(self, root: js.ShadowRoot) -> None:
        self._root = root
        self._instructions = find(root, ".controls")
        self._note = find(root, ".note")
        self._result = find(root, ".result")
        self._notice = find(root, ".banner")

    def show(self, view: View, last: View | None) -> bool:
        """Whether a control may have been hidden."""
        if not last or view.instructions != last.instructions:
            set_text(self._instructions, view.instructions)
        if view.panel and view.panel != (last and last.panel):
            self._panels.show(view.panel)
        if last and (view.note, view.result, view.notice) == (last.note, last.result, last.notice):
            return False
        self._show_note(view.note)
        self._show_notice(view.notice)
        if view.result != (last and last.result):
            self._show_result(view.result)
        return True

    @cached_property
    def _panels(self) -> ModePanels:
        from minesweeper.browser.panels.modes import ModePanels

        return ModePanels(self._root)

    def _show_note(self, note: Note | None) -> None:
        self._note.hidden = not note
        if not note:
            return
        set_text(find(self._note, "p"), note.text)
        self._note.classList.toggle("waiting", note.is_waiting)
        bar = find(self._note, "progress")
        bar.hidden = find(self._note, "button").hidden = not note.is_waiting
        if note.progress is None:
            bar.removeAttribute("value")
        else:
            bar.setAttribute("value", note.progress)

    def _show_result(self, result: Result | None) -> None:
        self._result.hidden = not result
        if not result:
            return
        texts = {
            "strong": f"{result.heading} {result.best}".strip(),
            "span": f"{result.time}\n{result.marks}".strip(),
            ".figures": result.figures or "\N{NO-BREAK SPACE}",
            ".verdict b": result.verdict,
            ".verdict span": result.reason,
        }
        for selector, text in texts.items():
            set_text(find(self._result, selector), text)
        find(self._result, ".verdict").hidden = not result.verdict
        self._result.scrollIntoView(js_object(block="nearest"))

    def _show_notice(self, notice: Notice | None) -> None:
        self._notice.hidden = not notice
        if notice:
            set_text(find(self._notice, "p"), notice.text)
            find(self._notice, "[data-command=back-up]").hidden = not notice.offers_backup
