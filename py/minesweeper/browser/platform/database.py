"""Shelves of texts in IndexedDB."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from typing import TypeAlias, TypeVar

import js
from pyodide.ffi import JsException, to_js

from minesweeper.app import DatabaseError
from minesweeper.app.ports import Changes, Shelf
from minesweeper.browser.dom import listen

_NAME, _ARCHIVE = "minesweeper", {"games": (), "summaries": (), "damaged": ()}
_OLD_NAME, _LIBRARY = "minesweeper-replays", {"replays": (), "cards": ()}
"""Version 2 of the stored formats kept the library in a database of its own."""
_Asked = TypeVar("_Asked")
_Ask: TypeAlias = Callable[[Callable[[str], "js.IDBObjectStore"]], _Asked]
"""A function that makes all of a transaction's requests at once, given its shelves by name."""


class IndexedDatabase:
    def __init__(self) -> None:
        self._moving: asyncio.Future[bool] | None = None

    async def count(self, shelf: Shelf) -> int:
        return (await self._transact(shelf, lambda the: the(shelf).count())).result

    async def keys(self, shelf: Shelf) -> list[str]:
        return _lines((await self._transact(shelf, lambda the: the(shelf).getAllKeys())).result)

    async def lines(self, shelf: Shelf) -> list[str]:
        return _lines((await self._transact(shelf, lambda the: the(shelf).getAll())).result)

    async def read(self, shelf: Shelf, keys: Sequence[str]) -> list[str | None]:
        asked = await self._transact(shelf, lambda the: list(map(the(shelf).get, keys)))
        values = (request.result for request in asked)
        return [v if v is None or isinstance(v, str) else js.JSON.stringify(v) for v in values]

    async def write(self, changes: Changes) -> None:
        first = next(iter(changes))

        def ask(shelf_named: Callable[[str], js.IDBObjectStore]) -> None:
            # A database that has yet to get the shelf of totals has none that could be outdated.
            for shelf in filter(shelf_named(first).transaction.objectStoreNames.contains, changes):
                store, texts = shelf_named(shelf), changes[shelf]
                for key in (key for key, text in texts.items() if text is None):
                    store.delete(key)
                # In one call, as a request's proxy costs more than the request.
                new = [[key, text] for key, text in texts.items() if text is not None]
                js.Map.new(to_js(new)).forEach(store.put, store)

        await self._transact(first, ask, "readwrite")

    def _transact(
        self, shelf: Shelf, ask: _Ask[_Asked], mode: str = "readonly"
    ) -> Awaitable[_Asked]:
        """Run a transaction as a task: if dropped, it could leave a database with no shelves."""

        async def run() -> _Asked:
            try:
                return await _run(await self._open_with(shelf), ask, mode)
            except (JsException, AttributeError) as error:
                raise DatabaseError from error

        # Eagerly, so that the database opens while the page is painted.
        task = asyncio.Task(run(), loop=asyncio.get_event_loop(), eager_start=True)  # type: ignore[call-arg]
        task.add_done_callback(lambda _: task.cancelled() or task.exception())  # Nobody may wait.
        return task

    async def _open_with(self, shelf: Shelf) -> js.IDBDatabase:
        """Open the database that has a shelf. A library that cannot move is used where it is."""
        database = await _open(_NAME, _ARCHIVE)
        if database.objectStoreNames.contains(shelf):
            return database
        database.close()
        # After a move that was made, the shelf is missing only if the site's data was cleared.
        if not self._moving or (self._moving.done() and self._moving.result()):
            self._moving = asyncio.ensure_future(_move_library(database.version + 1))
        return await (_open(_NAME, _ARCHIVE) if await self._moving else _open(_OLD_NAME, _LIBRARY))


def _lines(values: js.Array[object]) -> list[str]:
    """Return the lines of some texts. One string crosses from JavaScript sooner than thousands."""
    return values.join("\n").split("\n") if values.length else []


async def _run(database: js.IDBDatabase, ask: _Ask[_Asked], mode: str) -> _Asked:
    with closing(database):  # It closes when the transaction ends, and so blocks no upgrade.
        transaction = database.transaction(database.objectStoreNames, mode)
        asked = ask(transaction.objectStore)
    if (await _first_of(transaction, "complete", "abort")).type == "abort":
        raise DatabaseError
    return asked


async def _open(
    name: str, shelves: Mapping[str, Iterable[tuple[object, object]]], *version: int
) -> js.IDBDatabase:
    """Open a database. If it or the version is new, it gets these shelves of keys and texts."""
    request = js.indexedDB.open(name, *version)

    def create_shelves(_: js.Event) -> None:
        for shelf, texts in shelves.items():
            if not request.result.objectStoreNames.contains(shelf):
                put = request.result.createObjectStore(shelf).put
                for key, text in texts:
                    put(text, key)

    with ExitStack() as owner:
        listen(owner, request, "upgradeneeded", create_shelves)
        if (await _first_of(request, "success", "error")).type == "error":
            raise DatabaseError
    return request.result


async def _move_library(version: int) -> bool:
    """Move the library and add the totals' shelf, whole or not at all, and say if that is done."""
    try:
        asked = await _run(
            await _open(_OLD_NAME, _LIBRARY),
            lambda the: {each: (the(each).getAllKeys(), the(each).getAll()) for each in _LIBRARY},
            "readonly",
        )
        shelves = {each: zip(*(got.result for got in asked[each]), strict=True) for each in asked}
        (await _open(_NAME, {**_ARCHIVE, **shelves, "totals": ()}, version)).close()
    except (DatabaseError, JsException):  # Such as for a full disk.
        return False
    js.indexedDB.deleteDatabase(_OLD_NAME)
    return True


def _first_of(target: js.EventTarget, *kinds: str) -> js.Promise[js.Event]:
    """Return a promise of the first such event. The listeners are JavaScript's, and cannot leak."""

    def arrange(resolve: js.Resolver, _: js.Resolver) -> None:
        for kind in kinds:
            target.addEventListener(kind, resolve)

    return js.Promise.new(arrange)
