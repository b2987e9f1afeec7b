"""Hands the player a file."""

from contextlib import ExitStack

import js
from pyodide.ffi import to_js

from minesweeper.browser.extras.build import html


class Downloads:
    def __init__(self, owner: ExitStack) -> None:
        # The browser never says when it has read one, so each lasts until the next.
        self._last = owner.enter_context(ExitStack())

    def offer(self, name: str, data: bytes) -> None:
        self._last.close()
        address = js.URL.createObjectURL(js.Blob.new(to_js([to_js(data)])))
        self._last.callback(js.URL.revokeObjectURL, address)
        html("a", href=address, download=name).click()
