"""Writes a sentence with the board's marks drawn in it."""

from __future__ import annotations

import js

from minesweeper.browser.panels.build import html
from minesweeper.wording.pointing import BOXED_DIGITS, MARK_NAMES, pieces


def write(element: js.Element, text: str) -> None:
    """Give an element a text in which each mark is the cell that bears it on the board."""
    if element.textContent != text:
        element.replaceChildren(
            *(_cell(part, sign) if sign else part for part, sign in pieces(text))
        )


def _cell(text: str, sign: str) -> js.Element:
    if sign in BOXED_DIGITS:
        mark, face = "clue boxed", str(BOXED_DIGITS.index(sign))
    else:
        mark, face = (MARK_NAMES[sign], "hidden") if sign in MARK_NAMES else ("clue", sign)
    cell = html("i", class_=f"cell {mark}", data_face=face, aria_hidden="true")
    return html("span", cell, html("span", text, class_="unseen"), class_="drawn zeros")
