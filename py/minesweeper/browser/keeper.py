"""Saves every move as it is made, takes games up again, and hands finished ones to the archive."""

import asyncio
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import js

from minesweeper.browser import later
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import JsObject, now_ms
from minesweeper.browser.seat import Seat
from minesweeper.play.round import Round
from minesweeper.play.saves import Role
from minesweeper.records.record import Record
from minesweeper.records.record_text import to_text
from minesweeper.rules.position import Face
from minesweeper.wording import storage as words

if TYPE_CHECKING:
    from minesweeper.browser.archive import Archive

_AFTER_THE_PAINT_S = 0.05


class Keeper:
    def __init__(self, controller: Controller, seat: Seat, build: JsObject) -> None:
        self.seat = seat
        self._build = build
        self.on_archived: list[Callable[[Record], object]] = []
        self._controller = controller
        self._saved: dict[Round, Role] = {}
        self._has_warned = False
        controller.on_show.append(self.save)
        controller.dashboard.on_tick.append(self.save)
        if seat.found_damage:
            self.report_damage()
        for record in seat.done:
            controller.tasks.start(self._archive(record))
        self.save()

    @cached_property
    def archive(self) -> "Archive":
        from minesweeper.browser.archive import Archive  # Not needed before the first move.

        return Archive(self.report_damage)

    def save(self) -> None:
        roles = self._controller.table.roles()
        for game in self._saved.keys() - roles.keys():
            self._let_go(game)
        for game, role in roles.items():
            last = self._saved.get(game)
            if game.is_over:
                if last is not Role.DONE:
                    self._finish(game)
            elif not _holds_anything(game):
                if last:
                    self._let_go(game)
            elif role is Role.PLAYING or role is not last:
                self._write(game, role)

    def report_damage(self) -> None:
        self._controller.banner.show(words.DAMAGED)

    def report_refusal(self) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._controller.banner.show(words.CANNOT_SAVE)

    def _write(self, game: Round, role: Role) -> None:
        self._saved[game] = role
        if not self.seat.saves.save(game, role, now_ms(), int(js.Date.now())):
            self.report_refusal()

    def _let_go(self, game: Round) -> None:
        if self._saved[game] is not Role.DONE:
            if game.has_opened and not game.is_void:
                self._finish(game)
            else:
                self.seat.saves.remove(game.record.id)
        del self._saved[game]

    def _finish(self, game: Round) -> None:
        self._write(game, Role.DONE)
        self._controller.tasks.start(self._archive(game.record))

    async def _archive(self, record: Record) -> None:
        """It stays among the saved games until the archive has it."""
        await asyncio.sleep(_AFTER_THE_PAINT_S)
        if not await later.load(self._build):
            return
        from minesweeper.browser.archive import ArchiveError
        from minesweeper.records.summary import summarise

        try:
            await self.archive.add([(to_text(record), summarise(record))])
        except ArchiveError:
            self.report_refusal()
        else:
            self.seat.saves.remove(record.id)
        for listener in self.on_archived:
            listener(record)


def _holds_anything(game: Round) -> bool:
    if game.record.layout is not None:
        return True
    return bool(game.position.questions) or Face.FLAG in game.position.faces
