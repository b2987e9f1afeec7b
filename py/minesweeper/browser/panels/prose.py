"""Writes a sentence with the board's marks drawn in it."""

from __future__ import annotations

import js

from minesweeper.browser.panels.build import html
from minesweeper.wording.pointing import MARK_NAMES, pieces


def write(element: js.Element, text: str) -> None:
    """Give an element a text in which each mark is the cell that bears it on the board."""
    if element.textContent != text:
        element.replaceChildren(
            *(_cell(part, sign) if sign else part for part, sign in pieces(text))
        )


def _cell(text: str, sign: str) -> js.Element:
    mark = MARK_NAMES.get(sign, "clue")
    face = sign if mark == "clue" else "hidden"
    cell = html("i", class_=f"cell {mark}", data_face=face, aria_hidden="true")
    return html("span", cell, html("span", text, class_="unseen"), class_="drawn zeros")
