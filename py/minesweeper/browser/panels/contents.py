"""Fills the dialogs that show more than the page's own text."""

from __future__ import annotations

import js

from minesweeper.app.sheets import (
    Challenge,
    Details,
    Languages,
    Menu,
    PositionText,
    Share,
    Sheet,
    TwoReadings,
)
from minesweeper.browser.dom import aria_bool, find, find_field
from minesweeper.browser.panels.build import html, item
from minesweeper.browser.panels.race import show_challenge


def show_content(dialog: js.Element, sheet: Sheet) -> None:
    match sheet:
        case Menu(waiting):
            find(dialog, ".waiting div").replaceChildren(*map(item, waiting))
            find(dialog, ".waiting").hidden = not waiting
        case Details(figures):
            find(dialog, ".figures").replaceChildren(
                *(
                    html("div", html("dt", name), html("dd", value), html("dd", meaning))
                    for name, value, meaning in figures
                )
            )
        case TwoReadings(items):
            find(dialog, ".items").replaceChildren(*map(item, items))
        case PositionText(text):
            find_field(dialog, "textarea").value = text
        case Languages(chosen):
            for tile in dialog.querySelectorAll(".tiles button"):
                tile.setAttribute("aria-pressed", aria_bool(tile.getAttribute("value") == chosen))
        case Challenge():
            show_challenge(dialog, sheet)
        case Share():
            _show_share(dialog, sheet)


def _show_share(dialog: js.Element, share: Share) -> None:
    for name in ("result", "board", "replay", "position", "text"):
        text = getattr(share, name)
        field = find_field(dialog, f"#share-{name}")
        field.value, field.parentNode.hidden = text, not text
        if name == share.selected:
            field.focus()
            field.select()
    find(dialog, "[data-command=save-board]").hidden = not share.board
    find(dialog, ".to-challenge").hidden = not share.can_challenge
    for button in dialog.querySelectorAll("[data-command=save-replay]"):
        button.hidden = not share.replay
    find(dialog, ".secret").hidden = bool(share.board or share.position)
