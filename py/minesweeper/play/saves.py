"""Unfinished games in a store of text, written move by move. See docs/contributors/storage.md.

A move rewrites one short value however long the game is, as older moves lie in sealed chunks.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from minesweeper.jobs import Job
from minesweeper.play.round import Round
from minesweeper.play.stance import Stance, read_stance
from minesweeper.records import Cause, Record, UnreadableError
from minesweeper.records.record_text import entries_text, from_text, reading_record, to_text

_CHUNK = 64
_GAMES = "game."
_DAMAGED = "damaged."


class Store(Protocol):
    def read(self, key: str) -> str: ...
    def write(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def keys_with(self, prefix: str) -> list[str]: ...


class Role(StrEnum):
    PLAYING = "playing"
    SET_ASIDE = "set-aside"
    KEPT = "kept"
    DONE = "done"
    """The game is over or was left, and is on its way to the archive."""


class State(NamedTuple):
    """The part of a saved game that changes."""

    seat: str
    """The name of the game's holder, which is one element in one tab for one visit."""
    place: str
    """The name of that element among those of its site."""
    role: str
    date_ms: int
    clock_ms: int
    cursor: int
    is_paused: bool
    chunks: int
    moves: str


@dataclass(eq=False, repr=False)
class _Written:
    state: str = ""
    head: tuple[object, ...] = ()
    chunks: int = 0
    entries: int = 0
    stance: Stance | None = None
    moves: str = ""
    """The text of the entries that are not yet in a chunk."""


class Saves:
    def __init__(self, store: Store, tab: str, place: str, new_id: Callable[[], str]) -> None:
        self._store = store
        self._tab, self._place, self._new_id = tab, place, new_id
        self._written: dict[str, _Written] = {}

    def save(self, game: Round, role: Role, now_ms: float, date_ms: int) -> bool:
        """Write a game, and return False if the store refused. The next call makes up for that."""
        record = game.record
        written = self._written.get(record.id)
        if self.was_taken(record.id):
            # Another tab has taken this game up. It keeps that copy, and ours becomes its own.
            del self._written[record.id]
            record.id, written = "", None
        if written is None:
            record.id = record.id or self._new_id()
            written = self._written[record.id] = _Written()
        record.clock_ms, record.date_ms = game.clock.elapsed_ms(now_ms), date_ms
        if not self._write_sealed_parts(record, written):
            return False
        if game.stance and game.stance != written.stance:
            self._store.write(_key(record.id, "stance"), game.stance.text)
            written.stance = game.stance
        state = State(
            *(self._tab, self._place, role, date_ms, record.clock_ms, game.cursor),
            *(game.is_paused_by_hand, written.chunks, _unsealed(record, written)),
        )
        text = json.dumps(state._asdict())
        if not self._store.write(_key(record.id, "state"), text):
            return False
        written.state = text
        return True

    def was_taken(self, name: str) -> bool:
        """Return whether another tab has written or removed a game since this one last did."""
        written = self._written.get(name)
        return written is not None and written.state != self._store.read(_key(name, "state"))

    def is_still(self, name: str, state: State) -> bool:
        """Return whether no tab has written or removed a game since `state` was read."""
        try:
            return bool(json.loads(self._store.read(_key(name, "state"))) == state._asdict())
        except ValueError:
            return False

    def ids(self) -> list[str]:
        return sorted({key.split(".")[1] for key in self._store.keys_with(_GAMES)})

    def reading(self, name: str) -> Job[tuple[Record, State]]:
        """Read a game, or raise `UnreadableError` if it is damaged or of a newer version."""
        head = self._store.read(_key(name))
        from_text(head)  # Its version comes first: a newer one may keep the rest in another way.
        try:
            state = State(**json.loads(self._store.read(_key(name, "state"))))
            chunks = [self._store.read(_key(name, n)) for n in range(min(state.chunks, 10_000))]
            if not all(chunks) or state.role not in list(Role):
                raise ValueError
            moves = "".join([*chunks, state.moves])
            changes = {"moves": moves, "clock_ms": state.clock_ms, "date_ms": state.date_ms}
            text = json.dumps(json.loads(head) | changes | {"id": name})
            record = yield from reading_record(text)
            record.challenge = self._store.read(_key(name, "challenge"))
            record.board.grid.check(int.__index__(state.cursor))
        except (ValueError, TypeError, RecursionError):
            raise UnreadableError(Cause.SAVED_GAME_DAMAGED) from None
        return record, state

    def stance(self, name: str) -> Stance | None:
        return read_stance(self._store.read(_key(name, "stance")))

    def remove(self, name: str) -> None:
        """Remove a game, unless another tab has written to it since this one did."""
        if not self.was_taken(name):
            for key in self._parts(name):
                self._store.remove(key)
        self._written.pop(name, None)

    def set_aside(self, name: str) -> None:
        """Move a damaged game, just as it is, to where it does no harm."""
        if self._store.write(_DAMAGED + name, self.as_found(name)):
            self.remove(name)

    def as_found(self, name: str) -> str:
        return json.dumps(self._parts(name))

    def damaged(self) -> list[str]:
        return [self._store.read(key) for key in self._store.keys_with(_DAMAGED)]

    def _parts(self, name: str) -> dict[str, str]:
        keys = [_key(name), *self._store.keys_with(_key(name, ""))]
        return {key: self._store.read(key) for key in keys}

    def _write_sealed_parts(self, record: Record, written: _Written) -> bool:
        head = record.layout, record.origin, record.path, record.challenge
        if head != written.head:
            if not self._store.write(_key(record.id), to_text(record, with_moves=False)):
                return False
            if record.challenge:
                self._store.write(_key(record.id, "challenge"), record.challenge)
            written.head = head
        while written.chunks < len(record.entries) // _CHUNK:
            chunk = _text(record, written.chunks * _CHUNK, (written.chunks + 1) * _CHUNK)
            if not self._store.write(_key(record.id, written.chunks), chunk):
                return False
            written.chunks += 1
        return True


def _key(name: str, part: str | int | None = None) -> str:
    return _GAMES + name if part is None else f"{_GAMES}{name}.{part}"


def _unsealed(record: Record, written: _Written) -> str:
    if written.entries <= written.chunks * _CHUNK:
        written.entries, written.moves = written.chunks * _CHUNK, ""
    written.moves += _text(record, written.entries, len(record.entries))
    written.entries = len(record.entries)
    return written.moves


def _text(record: Record, first: int, stop: int) -> str:
    after_ms = record.entries[first - 1].at_ms if first else 0
    return entries_text(record.entries[first:stop], after_ms)
