"""The lists and tables that several panels are made of."""

from __future__ import annotations

import js

from minesweeper.app import Item, commands
from minesweeper.browser.panels.build import button, html
from minesweeper.coach.grades import Grade
from minesweeper.wording.coaching import SIGNS
from minesweeper.wording.tables import TextTable


def item(content: Item) -> js.Element:
    """Return a button for a list of `.items`."""
    label = html("b", content.title), " ", html("small", content.detail)
    return button(content.command, content.value, content.sign and sign(content.sign), *label)


def sign(grade: str) -> js.Element:
    return html("i", SIGNS[Grade(grade)], class_="sign", data_grade=grade, aria_hidden="true")


def table(content: TextTable) -> js.Element:
    head = html("thead", html("tr", *(html("th", name, scope="col") for name in content.columns)))
    caption = html("caption", content.title, class_="unseen")
    whole = html("table", caption, head, html("tbody", *table_rows(content)))
    # It may scroll sideways, which a keyboard must be able to do.
    return html("div", whole, class_="scroller", tabindex=0, role="group", aria_label=content.title)


def table_rows(content: TextTable, first: int = 0) -> list[js.Element]:
    """Return a table's rows from `first` on. Where a row is a game, its first cell opens that."""
    rows = []
    for (name, *rest), game in zip(content.rows[first:], content.games[first:], strict=True):
        head = button(commands.WATCH_GAME, game, name, class_="link") if game else name
        rows.append(html("tr", html("th", head, scope="row"), *(html("td", text) for text in rest)))
    return rows
