"""Files that are dropped or picked, and a paste."""

from __future__ import annotations

from functools import partial

import js
from pyodide.ffi import JsException

from minesweeper.app import Ends, commands
from minesweeper.browser.dom import find_field, listen
from minesweeper.browser.platform.device import PickedFile
from minesweeper.browser.platform.folders import entries_of, files_in, files_under
from minesweeper.browser.surface import Surface


class Drops:
    def __init__(self, surface: Surface) -> None:
        owner, self._host, self._app = surface.owner, surface.root.host, surface.app
        self._picker = find_field(surface.root, "[type=file]")
        self._asks_for_handle = True
        area = js.document if self._host.hasAttribute("page-keys") else self._host
        listen(owner, area, "dragover", lambda event: event.preventDefault())
        listen(owner, area, "drop", self._drop)
        # A paste goes to the selection, or else to the body, but seldom to what has the focus.
        listen(owner, js.document, "paste", self._paste)
        for button in surface.root.querySelectorAll(".choose"):
            listen(owner, button, "click", self._choose)
        listen(owner, self._picker, "change", lambda _: self._take_picked())

    def _choose(self, event: js.Event) -> None:
        button = event.currentTarget
        if (
            button.matches(".folder")
            and self._asks_for_handle
            and hasattr(js, "showDirectoryPicker")
        ):
            self._app.start(self._pick_folder(button), Ends.NEVER)
        else:
            self._use_field(button)

    async def _pick_folder(self, button: js.Element) -> None:
        """Ask for a folder's handle. The field would have Chromium list it all in one long task."""
        try:
            folder = await js.showDirectoryPicker()
        except JsException as error:
            # This dialog refuses Downloads and the like, which the field takes at the next try.
            self._asks_for_handle = False
            if error.name != "AbortError":  # It never opened, as in another site's frame.
                self._use_field(button)
        else:
            listing: commands.Listing = partial(files_under, folder)
            self._app.run(commands.READ_FILES, listing)

    def _use_field(self, button: js.Element) -> None:
        self._picker.toggleAttribute("webkitdirectory", button.matches(".folder"))
        # With this a phone offers its pictures first.
        self._picker.setAttribute("accept", "image/*" if button.matches(".screenshot") else "")
        self._picker.click()

    def _read(self, files: js.Array[js.File], entries: list[js.FileSystemEntry]) -> None:
        """Open one file, or give several to the library. Only a dropped folder has `entries`."""
        is_in_folder = bool(entries) or getattr(files[0], "webkitRelativePath", "") != ""
        if files.length == 1 and not is_in_folder:
            self._app.run_control(commands.READ_FILE, PickedFile(files[0]))
        else:  # A copy, as the browser empties its own list.
            listing: commands.Listing = partial(files_in, js.Array.from_(files), entries)
            self._app.run(commands.READ_FILES, listing)

    def _take_picked(self) -> None:
        if self._picker.files.length:
            self._read(self._picker.files, [])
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
            self._read(carried.files, entries_of(carried))
        elif not in_field and (text := carried.getData("text/plain")):
            event.preventDefault()
            self._app.run(commands.READ_TEXT, text)
