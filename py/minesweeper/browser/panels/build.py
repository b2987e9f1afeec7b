"""Making elements. Strings become text, never markup."""

from __future__ import annotations

import js

from minesweeper.app.commands import Command
from minesweeper.app.sheets import Item
from minesweeper.coach.grades import Grade
from minesweeper.wording.coaching import SIGNS
from minesweeper.wording.tables import TextTable

_SVG = "http://www.w3.org/2000/svg"


def html(tag: str, *children: js.Element | str, **attributes: object) -> js.Element:
    """In an attribute's name, `_` stands for `-`, and is dropped at the end."""
    return _fill(js.document.createElement(tag), children, attributes)


def svg(tag: str, *children: js.Element | str, **attributes: object) -> js.Element:
    return _fill(js.document.createElementNS(_SVG, tag), children, attributes)


def button(command: Command, value: str, *children: js.Element | str, **more: object) -> js.Element:
    return html("button", *children, type="button", data_command=command.value, value=value, **more)


def item(content: Item) -> js.Element:
    """A button in a list of `.items`."""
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
    """Where a row is a game, its first cell opens that game."""
    rows = []
    for (name, *rest), game in zip(content.rows[first:], content.games[first:], strict=True):
        head = button(Command.WATCH_GAME, game, name, class_="link") if game else name
        rows.append(html("tr", html("th", head, scope="row"), *(html("td", text) for text in rest)))
    return rows


def _fill(
    element: js.Element, children: tuple[js.Element | str, ...], attributes: dict[str, object]
) -> js.Element:
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), value)
    element.append(*children)
    return element
