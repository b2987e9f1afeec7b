"""A finished game as a row of a list."""

from __future__ import annotations

import js

from minesweeper.app import commands
from minesweeper.browser.panels.build import html
from minesweeper.browser.panels.widgets import emblem, entry, icon
from minesweeper.wording.tables import GameRow


def game_entry(row: GameRow) -> js.Element:
    """Return a row that opens the game's review."""
    facts = (part for fact in row.facts if fact for part in (" ", html("small", fact)))
    label = html("span", html("b", row.title), *facts, class_="label")
    return entry(commands.WATCH_GAME, row.game, _emblem(row.result), label, aside=row.date)


def _emblem(result: str) -> js.Element:
    if result == "won":
        return emblem(icon("check"), "green")
    return emblem(icon("x"), "red") if result == "lost" else emblem(icon("minus"))
