"""Making elements. Strings become text, never markup."""

from __future__ import annotations

import js

from minesweeper.app import AnyCommand, Command
from minesweeper.app.hook import COMMANDS

_SVG = "http://www.w3.org/2000/svg"


def html(tag: str, *children: js.Element | str, **attributes: object) -> js.Element:
    """Return a new element. In an attribute's name, `_` is a `-`, or at the end nothing."""
    return _fill(js.document.createElement(tag), children, attributes)


def svg(tag: str, *children: js.Element | str, **attributes: object) -> js.Element:
    return _fill(js.document.createElementNS(_SVG, tag), children, attributes)


def button(
    command: Command[str], value: str, *children: js.Element | str, **more: object
) -> js.Element:
    return html("button", *children, type="button", data_command=command.name, value=value, **more)


def command_of(control: js.Element) -> AnyCommand:
    return COMMANDS[control.getAttribute("data-command") or ""]


def _fill(
    element: js.Element, children: tuple[js.Element | str, ...], attributes: dict[str, object]
) -> js.Element:
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), value)
    element.append(*children)
    return element
