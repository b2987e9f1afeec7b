"""The shared parts that Python makes: icons, list rows, chips, figures and small boards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import js

from minesweeper.app import Command, Item
from minesweeper.browser.panels.build import button, html, svg
from minesweeper.rules import Shape
from minesweeper.wording.pointing import MARK_NAMES

_SMALL_FACES = {"?": "hidden", "F": "flag", "*": "mine", "X": "hit-mine", "-": "silent"}


def icon(name: str, **attributes: object) -> js.Element:
    """Return a Lucide icon. `python -m tools.icons` brings a new one in."""
    return svg("svg", svg("use", href=f"#icon-{name}"), aria_hidden="true", **attributes)


def emblem(picture: js.Element | str, hue: str = "") -> js.Element:
    """Return an icon or a sign on a small coloured tile."""
    return html("i", picture, class_="emblem", data_hue=hue, aria_hidden="true")


def label(title: str, detail: str = "") -> js.Element:
    """Return a name, with any line about it underneath."""
    return html("span", html("b", title), " ", detail and html("small", detail), class_="label")


def entry(
    command: Command[str], value: str, *content: js.Element | str, aside: str = ""
) -> js.Element:
    """Return a row of a `.list` that leads somewhere. Its content is any emblem, then a label."""
    end = aside and html("small", aside), icon("chevron-right", class_="onward")
    return button(command, value, *content, " ", *end, class_="entry")


def item(content: Item) -> js.Element:
    """Return an `Item` as a row of a `.list`."""
    return entry(content.command, content.value, label(content.title, content.detail))


def chip(*content: js.Element | str, hue: str = "") -> js.Element:
    return html("span", *content, class_="chip", data_hue=hue)


def numbers(figures: Iterable[tuple[str, str]]) -> js.Element:
    """Return figures side by side, from the value and the name of each."""
    pairs = (html("div", html("dt", name), html("dd", value)) for value, name in figures)
    return html("dl", *pairs, class_="numbers")


def small_cell(symbol: str, classes: str = "") -> js.Element:
    """Return a cell as the board draws it.

    The symbol is a digit, `?` for hidden, `-` for silent, `F`, `*`, `X` for the fatal mine, or a
    mark: `✓ ! ■`.
    """
    mark = "" if symbol in _SMALL_FACES else MARK_NAMES.get(symbol, "")
    face = "hidden" if mark else _SMALL_FACES.get(symbol, symbol)
    return html("i", class_=f"cell {mark} {classes}", data_face=face)


def small_board(
    rows: Sequence[str],
    ringed: Iterable[tuple[int, int]] = (),
    *,
    shape: Shape = Shape.SQUARE,
    is_puzzle: bool = False,
) -> js.Element:
    """Return a picture of a few rows of `small_cell`'s symbols, with a ring at each (x, y).

    A puzzle's zeros are shown.
    """
    rings = set(ringed)

    def cell(x: int, y: int) -> js.Element:
        classes = {"odd": (x + y) % 2, "clue": (x, y) in rings}
        return small_cell(rows[y][x], " ".join(filter(classes.get, classes)))

    lines = (html("span", *(cell(x, y) for x in range(len(row)))) for y, row in enumerate(rows))
    classes = f"small-board {shape} zeros" if is_puzzle else f"small-board {shape}"
    return html("span", *lines, class_=classes, aria_hidden="true")
