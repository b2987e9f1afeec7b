"""Fills the dialogs that show more than the page's own text."""

from __future__ import annotations

import js

from minesweeper.app.sheets import Learn, Menu, PositionText, Share, Sheet, Statistics
from minesweeper.browser.dom import find, find_field
from minesweeper.browser.panels.build import item
from minesweeper.browser.panels.statistics import show_statistics


def show_content(dialog: js.Element, sheet: Sheet, last: Sheet | None) -> None:
    """`last` is what the dialog shows now, if it is open."""
    match sheet:
        case Menu(waiting, daily):
            if not (isinstance(last, Menu) and last.waiting == waiting):
                find(dialog, ".waiting div").replaceChildren(*map(item, waiting))
            find(dialog, ".waiting").hidden = not waiting
            find(dialog, "[data-command=daily] small").textContent = daily or "\N{NO-BREAK SPACE}"
        case Learn(lessons, drills):
            find(dialog, ".lessons").replaceChildren(*map(item, lessons))
            find(dialog, ".drills").replaceChildren(*map(item, drills))
        case PositionText(text):
            find_field(dialog, "textarea").value = text
        case Share():
            _show_share(dialog, sheet)
        case Statistics():
            show_statistics(dialog, sheet, last if isinstance(last, Statistics) else None)


def _show_share(dialog: js.Element, share: Share) -> None:
    for name, text in (("result", share.result), ("board", share.board), ("replay", share.replay)):
        field = find_field(dialog, f"#share-{name}")
        field.value, field.parentNode.hidden = text, not text
        if name == share.selected:
            field.focus()
            field.select()
    find(dialog, "[data-command=save-board]").hidden = not share.board
    find(dialog, ".secret").hidden = bool(share.board)
