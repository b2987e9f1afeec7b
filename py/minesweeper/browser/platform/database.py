"""Shelves of texts in IndexedDB."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from typing import TypeVar

import js
from pyodide.ffi import JsException

from minesweeper.app.ports import Changes, DatabaseError, Shelf
from minesweeper.browser.dom import listen

_NAME, _SHELVES = "minesweeper", ["games", "summaries", "damaged", "replays", "cards"]
_OLD_NAME, _MOVED = "minesweeper-replays", _SHELVES[3:]
"""Version 2 of the stored formats kept the library in a database of its own."""
_MOVED_AT_ONCE = 100
_Asked = TypeVar("_Asked")


class IndexedDatabase:
    def __init__(self) -> None:
        self._moving: asyncio.Task[None] | None = None

    async def count(self, shelf: Shelf) -> int:
        return (await self._transact(shelf, lambda them: them.objectStore(shelf).count())).result

    async def keys(self, shelf: Shelf) -> list[str]:
        asked = await self._transact(shelf, lambda them: them.objectStore(shelf).getAllKeys())
        return _lines(asked.result)

    async def lines(self, shelf: Shelf) -> list[str]:
        asked = await self._transact(shelf, lambda them: them.objectStore(shelf).getAll())
        return _lines(asked.result)

    async def read(self, shelf: Shelf, keys: Sequence[str]) -> list[str | None]:
        asked = await self._transact(
            shelf, lambda them: list(map(them.objectStore(shelf).get, keys))
        )
        values = (request.result for request in asked)
        return [v if v is None or isinstance(v, str) else js.JSON.stringify(v) for v in values]

    async def write(self, changes: Changes) -> None:
        def ask(transaction: js.IDBTransaction) -> None:
            for shelf, texts in changes.items():
                store = transaction.objectStore(shelf)
                for key, text in texts.items():
                    store.delete(key) if text is None else store.put(text, key)

        await self._transact(next(iter(changes)), ask, "readwrite")

    def _transact(
        self, shelf: Shelf, ask: Callable[[js.IDBTransaction], _Asked], mode: str = "readonly"
    ) -> Awaitable[_Asked]:
        async def run() -> _Asked:
            if shelf in _MOVED:
                if not self._moving or (self._moving.done() and self._moving.exception()):
                    self._moving = _task(_move_library())
                await asyncio.shield(self._moving)
            return await _run(await _open(), ask, mode)

        return _task(run())


def _lines(values: js.Array[object]) -> list[str]:
    """Return the lines of some texts. One string crosses from JavaScript sooner than thousands."""
    return values.join("\n").split("\n") if values.length else []


def _task(work: Awaitable[_Asked]) -> asyncio.Task[_Asked]:
    """Run `work` as a task: dropped half way, it could leave a new database with no shelves."""

    async def run() -> _Asked:
        try:
            return await work
        except (JsException, AttributeError) as error:
            raise DatabaseError from error

    # Eagerly, so that the database opens while the page is painted.
    return asyncio.Task(run(), loop=asyncio.get_event_loop(), eager_start=True)  # type: ignore[call-arg]


async def _run(
    database: js.IDBDatabase, ask: Callable[[js.IDBTransaction], _Asked], mode: str
) -> _Asked:
    """Run one transaction, and close the database. `ask` must make all its requests at once."""
    try:
        transaction = database.transaction(database.objectStoreNames, mode)
        asked = ask(transaction)
        if (await _first_of(transaction, "complete", "abort")).type == "abort":
            raise DatabaseError
        return asked
    finally:
        database.close()  # So that a newer release in another tab can upgrade it.


async def _open(*version: int) -> js.IDBDatabase:
    """Open the database in whichever version it has, and give it any shelves that it lacks."""
    request = js.indexedDB.open(_NAME, *version)

    def create_shelves(_: js.Event) -> None:
        for shelf in set(_SHELVES).difference(request.result.objectStoreNames):
            request.result.createObjectStore(shelf)

    with ExitStack() as owner:
        listen(owner, request, "upgradeneeded", create_shelves)
        database = await _result(request)
    if database.objectStoreNames.contains(_SHELVES[-1]):
        return database
    database.close()
    return await _open(database.version + 1)


async def _move_library() -> None:
    """Move all that the old database holds, and then delete it. It can be cut off at any point."""
    old = await _result(js.indexedDB.open(_OLD_NAME))
    shelves = sorted(old.objectStoreNames, reverse=True)  # A replay goes before its card.
    old.close()
    for shelf in shelves:
        while await _move_some(shelf):
            pass
    await _result(js.indexedDB.deleteDatabase(_OLD_NAME))


async def _move_some(shelf: str) -> bool:
    """Move the first few texts of an old shelf, and say whether it had any."""

    def read(transaction: js.IDBTransaction) -> list[js.IDBRequest[js.Array[object]]]:
        store = transaction.objectStore(shelf)
        return [store.getAllKeys(None, _MOVED_AT_ONCE), store.getAll(None, _MOVED_AT_ONCE)]

    old = await _result(js.indexedDB.open(_OLD_NAME))
    if not old.objectStoreNames.contains(shelf):  # Another tab has finished the move.
        old.close()
        return False
    keys, texts = (list(request.result) for request in await _run(old, read, "readonly"))
    await _run(
        await _open(), lambda new: [*map(new.objectStore(shelf).put, texts, keys)], "readwrite"
    )
    old = await _result(js.indexedDB.open(_OLD_NAME))
    await _run(old, lambda them: [*map(them.objectStore(shelf).delete, keys)], "readwrite")
    return bool(keys)


async def _result(request: js.IDBRequest[js.IDBDatabase]) -> js.IDBDatabase:
    if (await _first_of(request, "success", "error")).type == "error":
        raise DatabaseError
    return request.result


def _first_of(target: js.EventTarget, *kinds: str) -> js.Promise[js.Event]:
    """Return a promise of the first such event. The listeners are JavaScript's, and cannot leak."""

    def arrange(resolve: js.Resolver, _: js.Resolver) -> None:
        for kind in kinds:
            target.addEventListener(kind, resolve)

    return js.Promise.new(arrange)
