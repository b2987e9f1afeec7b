"""Loads the catalogue of the language that web/language.js has chosen for an element."""

from __future__ import annotations

import struct  # noqa: F401, for gettext imports it too late for the build to pack it.
from contextlib import suppress
from gettext import GNUTranslations
from io import BytesIO
from typing import Protocol

import js
from pyodide.ffi import JsException

from minesweeper.wording.catalogue import ENGLISH, Language


class Chosen(Protocol):
    """The chosen language, as web/language.js describes it."""

    code: str
    region: str
    """The language with the player's own region, if it has one, for dates."""
    point: str
    thousands: str

    def catalogue(self, part: str) -> js.Promise[js.ArrayBuffer]: ...
    def fetchOther(self, code: str) -> js.Promise[bool]: ...  # noqa: N802


class BrowserLanguages:
    def __init__(self, chosen: Chosen) -> None:
        self.chosen = chosen
        self.words = ENGLISH
        self.is_whole = chosen.code == "en"

    async def begin(self) -> None:
        if not self.is_whole:
            messages, chosen = await self._read("first"), self.chosen
            self.words = Language(messages, chosen.point, chosen.thousands, chosen.code)

    async def finish(self) -> None:
        """Try to load the messages that the first move can do without."""
        if not self.is_whole:
            with suppress(JsException):
                later = await self._read("later")
                if not self.is_whole:  # Another may have waited for it too.
                    self.words.messages.add_fallback(later)
                    self.is_whole = True

    async def fetch(self, code: str) -> bool:
        return await self.chosen.fetchOther(code)

    def restart(self) -> None:
        js.location.reload()

    async def _read(self, part: str) -> GNUTranslations:
        return GNUTranslations(BytesIO((await self.chosen.catalogue(part)).to_bytes()))
