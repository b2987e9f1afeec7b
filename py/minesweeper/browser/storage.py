"""Text that is remembered between visits. Where storage is blocked or full, the game goes on."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

_PREFIX = "minesweeper."
# Even naming `localStorage` throws where it is blocked; some web views make it null.
_REFUSALS = (JsException, AttributeError)


def read(key: str) -> str:
    with suppress(*_REFUSALS):
        return str(js.localStorage.getItem(_PREFIX + key) or "")
    return ""


def write(key: str, text: str) -> None:
    with suppress(*_REFUSALS):
        js.localStorage.setItem(_PREFIX + key, text)
