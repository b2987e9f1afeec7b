"""Saves every move as it is made, takes games up again, and hands finished ones to the archive."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

import js
from pyodide.ffi import JsException

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Element, now_ms
from minesweeper.browser.storage import storage, tab_storage
from minesweeper.play.round import Round
from minesweeper.play.saves import Role, Saves, State
from minesweeper.play.table import Table
from minesweeper.records.errors import NewerVersionError, UnreadableError
from minesweeper.records.record import Record
from minesweeper.records.record_text import to_text
from minesweeper.rules.position import Face
from minesweeper.wording import storage as words

if TYPE_CHECKING:
    from minesweeper.browser.archive import Archive

_SEAT_LOCK = "minesweeper.seat."
_AFTER_THE_PAINT_S = 0.05
_random = Random()


def new_id() -> str:
    return f"{_random.getrandbits(64):016x}"


class Seat:
    """One element's claim on saved games. A Web Lock shows other tabs that it is still alive."""

    def __init__(self, owner: ExitStack, host: Element) -> None:
        self.name = new_id()
        siblings = list(js.document.querySelectorAll(host.localName))
        index = siblings.index(host) if host in siblings else 0
        self.place = f"{host.getAttribute('preset') or ''}#{host.id or index}"
        self.saves = Saves(storage, self.name, self.place, new_id)
        self.found_damage = False
        self.done: list[Record] = []
        """Games that were over or left, but whose tab closed before the archive had them."""
        self._last_visit = tab_storage.read(f"seat.{self.place}")
        tab_storage.write(f"seat.{self.place}", self.name)
        with suppress(JsException, AttributeError):
            vacated = js.Promise.withResolvers()
            # A function of JavaScript's own that returns the promise: there is no proxy to free.
            hold = vacated.promise.then.bind(vacated.promise, None, None)
            js.navigator.locks.request(_SEAT_LOCK + self.name, hold).catch(js.Boolean)
            owner.callback(vacated.resolve)

    async def unclaimed(self) -> list[tuple[Record, State]]:
        """The saved games that no open tab is playing, oldest first."""
        names, taken, games = self.saves.ids(), {_SEAT_LOCK + self.name}, []
        with suppress(JsException, AttributeError):
            taken |= (
                {lock.name for lock in (await js.navigator.locks.query()).held} if names else set()
            )
        for name in set(names) & set(self.saves.ids()):
            try:
                games.append(self.saves.read(name))
            except NewerVersionError:
                continue
            except UnreadableError:
                self.saves.set_aside(name)
                self.found_damage = True
        free = [game for game in games if f"{_SEAT_LOCK}{game[1].seat}" not in taken]
        return sorted(free, key=lambda game: game[1].date_ms)

    async def restore(self, table: Table) -> None:
        """This tab's own games from before a reload, or else the one that was played last."""
        games = await self.unclaimed()
        here = [game for game in games if game[1].place == self.place]
        playing = [state.seat for _, state in here if state.role == Role.PLAYING]
        was_here = any(state.seat == self._last_visit for _, state in here)
        seat = self._last_visit if was_here or not playing else playing[-1]
        for record, state in games:
            if state.role == Role.DONE or (state.role == Role.SET_ASIDE and state.seat != seat):
                self.done.append(record)
            elif state.seat == seat:
                table.restore(self.saves.take_up(record, state, now_ms()), Role(state.role))


class Keeper:
    def __init__(self, controller: Controller, seat: Seat) -> None:
        self.seat = seat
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
            if game.is_over or not _holds_anything(game):
                if self._saved.get(game, None if game.is_over else Role.DONE) is not Role.DONE:
                    self._let_go(game)
                self._saved[game] = Role.DONE
            elif role is Role.PLAYING or role is not self._saved.get(game):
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
        if self._saved.get(game) is not Role.DONE:
            if game.has_opened and not game.is_void:
                self._write(game, Role.DONE)
                self._controller.tasks.start(self._archive(game.record))
            else:
                self.seat.saves.remove(game.record.id)
        self._saved.pop(game, None)

    async def _archive(self, record: Record) -> None:
        """It stays among the saved games until the archive has it."""
        await asyncio.sleep(_AFTER_THE_PAINT_S)
        from minesweeper.browser.archive import ArchiveError
        from minesweeper.records.summary import summarise

        try:
            await self.archive.add([(record.id, to_text(record), summarise(record).line)])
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
