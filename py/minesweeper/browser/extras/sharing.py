"""The dialog that gives a game's links and files."""

from contextlib import ExitStack, suppress

import js
from pyodide.ffi import JsException

from minesweeper.browser.controller import Controller
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Element, Event, listen
from minesweeper.browser.extras.daily import Daily
from minesweeper.browser.extras.downloads import Downloads
from minesweeper.browser.extras.replay import Replay
from minesweeper.play.commands import Command
from minesweeper.records import links
from minesweeper.records.formats.boards import write_mbf, write_mine
from minesweeper.records.record import Origin, Record
from minesweeper.wording import keeping as words


class Sharing:
    def __init__(
        self, owner: ExitStack, controller: Controller, replay: Replay, daily: Daily
    ) -> None:
        self._controller, self._replay, self._daily = controller, replay, daily
        self._dialog = Dialog(owner, controller, "share")
        self._downloads = Downloads(owner)
        controller.commands[Command.SHARE] = lambda: controller.tasks.start(self._open())
        listen(owner, self._dialog.element, "click", self._click)

    def _record(self) -> Record | None:
        """The game on show, unless its mines are still a secret."""
        if self._replay.playback:
            return self._replay.playback.record
        current = self._controller.table.round
        is_known = current.is_over or current.record.origin in (Origin.SHARED, Origin.PRACTICE)
        return current.record if is_known and current.record.layout else None

    async def _open(self) -> None:
        record, page = self._record(), js.location.href.partition("#")[0]
        texts = dict.fromkeys(["result", "board", "replay"], "")
        if record:
            texts["board"] = page + links.board_link(record)
            texts["replay"] = page + links.replay_link(record) if record.entries else ""
            if record.day:
                texts["result"] = await self._daily.result(record.day, page)
        for name, text in texts.items():
            field = self._dialog.find(f"#share-{name}")
            field.value, field.parentNode.hidden = text, not text
        self._dialog.find("[data-save=mbf]").hidden = record is None
        self._dialog.find(".secret").hidden = record is not None
        self._dialog.open()

    def _click(self, event: Event) -> None:
        if button := event.target.closest("[data-copy]"):
            self._controller.tasks.start(self._copy(button.previousElementSibling))
        elif button := event.target.closest("[data-save]"):
            record, current = self._record(), self._controller.table.round
            if button.dataset.save == "mine":
                self._downloads.offer(f"{current.board}.mine", write_mine(current.shown))
            elif record and record.layout:
                self._downloads.offer(f"{record.board}.mbf", write_mbf(record.layout))

    async def _copy(self, field: Element) -> None:
        with suppress(JsException, AttributeError):
            await js.navigator.clipboard.writeText(field.value)
            self._dialog.say(words.COPIED)
            return
        field.focus()
        field.select()
        self._dialog.say(words.COPY_BY_HAND)
