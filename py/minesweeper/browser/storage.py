"""Text that is remembered between visits. Where storage is blocked or full, the game goes on."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

_PREFIX = "minesweeper."
# Even naming `localStorage` throws where it is blocked; some web views make it null.
_REFUSALS = (JsException, AttributeError)


class Storage:
    def __init__(self, name: str) -> None:
        self._name = name

    def read(self, key: str) -> str:
        with suppress(*_REFUSALS):
            return str(getattr(js, self._name).getItem(_PREFIX + key) or "")
        return ""

    def write(self, key: str, text: str) -> bool:
        with suppress(*_REFUSALS):
            getattr(js, self._name).setItem(_PREFIX + key, text)
            return True
        return False

    def remove(self, key: str) -> None:
        with suppress(*_REFUSALS):
            getattr(js, self._name).removeItem(_PREFIX + key)

    def keys_with(self, prefix: str) -> list[str]:
        with suppress(*_REFUSALS):
            keys = js.Object.keys(getattr(js, self._name))
            return [key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX + prefix)]
        return []


storage = Storage("localStorage")
tab_storage = Storage("sessionStorage")
