"""A file that is dropped or picked, and a paste."""

from __future__ import annotations

from contextlib import ExitStack

import js

from minesweeper.app.commands import Command
from minesweeper.app.core import App
from minesweeper.browser.dom import find, find_field, listen
from minesweeper.browser.platform.device import PickedFile


class Drops:
    def __init__(self, owner: ExitStack, host: js.Element, app: App) -> None:
        self._host, self._app = host, app
        self._picker = find_field(host.shadowRoot, "[type=file]")
        area = js.document if host.hasAttribute("page-keys") else host
        listen(owner, area, "dragover", _allow_drop)
        listen(owner, area, "drop", self._drop)
        # A paste goes to the selection, or else to the body, but seldom to what has the focus.
        listen(owner, js.document, "paste", self._paste)
        listen(owner, find(host.shadowRoot, ".choose"), "click", lambda _: self._picker.click())
        listen(owner, self._picker, "change", lambda _: self._take_picked())

    def _take_picked(self) -> None:
        if self._picker.files.length:
            self._app.run(Command.READ_FILE, PickedFile(self._picker.files[0]))
            self._picker.value = ""  # Or the same file could not be picked again.

    def _drop(self, event: js.DragEvent) -> None:
        self._take(event, event.dataTransfer)

    def _paste(self, event: js.ClipboardEvent) -> None:
        if self._host.hasAttribute("page-keys") or self._host.shadowRoot.activeElement:
            self._take(event, event.clipboardData)

    def _take(self, event: js.Event, carried: js.DataTransfer | None) -> None:
        if event.defaultPrevented or not carried:
            return
        target = event.composedPath()[0]
        in_field = getattr(target, "isContentEditable", False) or (
            getattr(target, "localName", "") in ("input", "textarea")
        )
        if carried.files.length:
            event.preventDefault()
            self._app.run(Command.READ_FILE, PickedFile(carried.files[0]))
        elif not in_field and (text := carried.getData("text/plain")):
            event.preventDefault()
            self._app.run(Command.READ_TEXT, text)


def _allow_drop(event: js.Event) -> None:
    event.preventDefault()
