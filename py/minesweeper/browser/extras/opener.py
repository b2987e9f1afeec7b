"""Opens files, links and pasted text. What cannot be read is named, and changes nothing."""

from collections.abc import Awaitable
from contextlib import ExitStack
from datetime import date

from pyodide.ffi import JsException

from minesweeper.browser.coach.analysis import Analysis
from minesweeper.browser.controller import Controller
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Event, JsObject, listen
from minesweeper.browser.extras.backups import Backups
from minesweeper.browser.extras.daily import Daily, today
from minesweeper.browser.extras.replay import Replay
from minesweeper.play.commands import Command
from minesweeper.play.round import Round
from minesweeper.records.backup import MAX_BACKUP_BYTES, is_backup
from minesweeper.records.errors import UnreadableError, check_size
from minesweeper.records.formats.files import read_file
from minesweeper.records.measures import with_start
from minesweeper.records.record import Origin
from minesweeper.rules.position import Position
from minesweeper.wording import keeping as words


class Opener:
    def __init__(
        self,
        owner: ExitStack,
        controller: Controller,
        replay: Replay,
        daily: Daily,
        analysis: Analysis,
        backups: Backups,
    ) -> None:
        self._controller, self._replay, self._daily = controller, replay, daily
        self._analysis, self._backups = analysis, backups
        self._dialog = Dialog(owner, controller, "open")
        self._picker = self._dialog.find("[type=file]")
        controller.commands[Command.OPEN_FILE] = self._dialog.open
        listen(owner, self._dialog.find(".choose"), "click", lambda _: self._picker.click())
        listen(owner, self._picker, "change", lambda _: self._take_picked())
        listen(owner, self._dialog.find("form"), "submit", self._submit)

    def open_text(self, text: str) -> None:
        what = "the link" if text.startswith(("#", "http")) else "the text"
        self._try(what, self._open(text.encode(errors="replace"), ""))

    def open_file(self, file: JsObject) -> None:
        self._try(f"“{file.name[:80]}”", self._read(file))

    def _take_picked(self) -> None:
        if self._picker.files.length:
            self.open_file(self._picker.files[0])
            self._picker.value = ""  # Or the same file could not be picked again.

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        if text := self._dialog.find("textarea").value.strip():
            self.open_text(text)
        else:
            self._dialog.say(words.NOTHING_PASTED)

    def _try(self, what: str, opening: Awaitable[None]) -> None:
        async def run() -> None:
            try:
                await opening
            except UnreadableError as error:
                self._report(words.cannot_open(what, error))

        self._controller.tasks.start(run())

    def _report(self, text: str) -> None:
        if dialog := self._controller.root.querySelector("dialog[open]"):
            if dialog == self._dialog.element:
                self._dialog.say(text)
                return
            dialog.close()
        self._controller.tell(text)

    async def _read(self, file: JsObject) -> None:
        try:
            if is_backup((await file.slice(0, 200).arrayBuffer()).to_bytes()):
                check_size(file.size, MAX_BACKUP_BYTES)
                data = (await file.arrayBuffer()).to_bytes()
                self._report(await self._backups.merge(data, self._report))
                return
            check_size(file.size)
            data = (await file.arrayBuffer()).to_bytes()
        except JsException:
            raise UnreadableError("the browser could not read it; is it a folder?") from None
        await self._open(data, file.name)

    async def _open(self, data: bytes, name: str) -> None:
        content = read_file(data, name)
        if isinstance(content, Position):
            self._analysis.open(content)
        elif content.origin is Origin.IMPORTED:
            self._replay.watch(content)
        elif not content.day:
            self._controller.visit(Round(with_start(content)), words.arrived(content))
        elif (date.fromisoformat(content.day) - today()).days > 1:  # A friend may be a day ahead.
            raise UnreadableError(f"the daily board of {content.day} is not out yet")
        else:
            await self._daily.play(content)
