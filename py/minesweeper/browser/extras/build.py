"""Making elements. Strings become text, never markup."""

import js

from minesweeper.browser.dom import Element
from minesweeper.wording.tables import TextTable

_SVG = "http://www.w3.org/2000/svg"


def html(tag: str, *children: Element | str, **attributes: object) -> Element:
    """In an attribute's name, `_` stands for `-`, and is dropped at the end."""
    return _fill(js.document.createElement(tag), children, attributes)


def svg(tag: str, *children: Element | str, **attributes: object) -> Element:
    return _fill(js.document.createElementNS(_SVG, tag), children, attributes)


def item(title: str, detail: str, sign: Element | str = "", **attributes: object) -> Element:
    """A button in a list of `.items`."""
    label = html("b", title), " ", html("small", detail)
    return html("button", sign, *label, type="button", **attributes)


def table(content: TextTable) -> Element:
    """Where a row is a game, its first cell opens that game."""
    rows = []
    for (first, *rest), game in zip(content.rows, content.games, strict=True):
        name = (
            html("button", first, class_="link", type="button", data_game=game) if game else first
        )
        rows.append(html("tr", html("th", name, scope="row"), *(html("td", text) for text in rest)))
    head = html("thead", html("tr", *(html("th", name, scope="col") for name in content.columns)))
    whole = html(
        "table", html("caption", content.title, class_="unseen"), head, html("tbody", *rows)
    )
    # It may scroll sideways, which a keyboard must be able to do.
    return html("div", whole, class_="scroller", tabindex=0, role="group", aria_label=content.title)


def _fill(
    element: Element, children: tuple[Element | str, ...], attributes: dict[str, object]
) -> Element:
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), value)
    element.append(*children)
    return element
