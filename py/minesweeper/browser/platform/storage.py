"""Text that is remembered between visits. Where storage is blocked or full, the game goes on."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache

import js
from pyodide.ffi import JsException

_PREFIX = "minesweeper."
# Even naming `localStorage` throws where it is blocked; some web views make it null.
_REFUSALS = (JsException, AttributeError)


class WebStorage:
    def __init__(self, find_area: Callable[[], js.Storage]) -> None:
        self._area = cache(find_area)

    def read(self, key: str) -> str:
        with suppress(*_REFUSALS):
            return self._area().getItem(_PREFIX + key) or ""
        return ""

    def write(self, key: str, text: str) -> bool:
        with suppress(*_REFUSALS):
            self._area().setItem(_PREFIX + key, text)
            return True
        return False

    def remove(self, key: str) -> None:
        with suppress(*_REFUSALS):
            self._area().removeItem(_PREFIX + key)

    def keys_with(self, prefix: str) -> list[str]:
        with suppress(*_REFUSALS):
            keys = js.Object.keys(self._area())
            return [key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX + prefix)]
        return []
