"""A finished game as a row of a list."""

from __future__ import annotations

import js

from minesweeper.app import commands
from minesweeper.browser.panels.build import html
from minesweeper.browser.panels.widgets import emblem, entry, icon
from minesweeper.wording.tables import GameRow


def game_entry(row: GameRow) -> js.Element:
    """Return a row that opens the game's review."""
    lines, aside = [" · ".join(filter(None, row.facts))], row.date
    if row.pace:  # It needs the whole width.
        lines, aside = [row.pace, " · ".join(filter(None, [row.date, *row.facts]))], ""
    details = (part for line in lines if line for part in (" ", html("small", line)))
    label = html("span", html("b", row.title), *details, class_="label")
    return entry(commands.WATCH_GAME, row.game, _emblem(row.result), label, aside=aside)


def _emblem(result: str) -> js.Element:
    if result == "won":
        return emblem(icon("check"), "green")
    return emblem(icon("x"), "red") if result == "lost" else emblem(icon("minus"))
