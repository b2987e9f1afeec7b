"""Which saved games are this element's to play, among all the tabs of a site."""

from contextlib import ExitStack, suppress
from random import SystemRandom

import js
from pyodide.ffi import JsException, create_once_callable

from minesweeper.browser.dom import Element, now_ms
from minesweeper.browser.storage import storage, tab_storage
from minesweeper.play.saves import Role, Saves, State
from minesweeper.play.table import Table
from minesweeper.records.errors import NewerVersionError, UnreadableError
from minesweeper.records.record import Record

_SEAT_LOCK = "minesweeper.seat."


def new_id() -> str:
    return f"{SystemRandom().getrandbits(64):016x}"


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
            vacated = js.Promise.new(lambda resolve, _: owner.callback(resolve))
            hold = create_once_callable(lambda _: vacated)
            js.navigator.locks.request(_SEAT_LOCK + self.name, hold).catch(js.Boolean)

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
