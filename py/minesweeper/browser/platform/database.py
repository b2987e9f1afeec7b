"""Shelves of texts in IndexedDB."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from typing import TypeVar

import js
from pyodide.ffi import JsException, to_js

from minesweeper.app.ports import Changes, DatabaseError, Shelf
from minesweeper.browser.dom import listen

# Imported replays have a database of their own, so that the first never needs an upgrade.
_SHELVES = {
    "minesweeper": ["games", "summaries", "damaged"],
    "minesweeper-replays": ["replays", "cards"],
}
_Asked = TypeVar("_Asked")


class IndexedDatabase:
    async def count(self, shelf: Shelf) -> int:
        return (await _transact(shelf, lambda them: them.objectStore(shelf).count())).result

    async def keys(self, shelf: Shelf) -> list[str]:
        asked = await _transact(shelf, lambda them: them.objectStore(shelf).getAllKeys())
        return _lines(asked.result)

    async def lines(self, shelf: Shelf) -> list[str]:
        asked = await _transact(shelf, lambda them: them.objectStore(shelf).getAll())
        return _lines(asked.result)

    async def read(self, shelf: Shelf, keys: Sequence[str]) -> list[str | None]:
        asked = await _transact(shelf, lambda them: list(map(them.objectStore(shelf).get, keys)))
        values = (request.result for request in asked)
        return [v if v is None or isinstance(v, str) else js.JSON.stringify(v) for v in values]

    async def write(self, changes: Changes) -> None:
        def ask(transaction: js.IDBTransaction) -> None:
            for shelf, texts in changes.items():
                store = transaction.objectStore(shelf)
                for key, text in texts.items():
                    store.delete(key) if text is None else store.put(text, key)

        await _transact(next(iter(changes)), ask, "readwrite")


def _lines(values: js.Array[object]) -> list[str]:
    """One string crosses from JavaScript far sooner than thousands do."""
    return values.join("\n").split("\n") if values.length else []


def _transact(
    shelf: Shelf, ask: Callable[[js.IDBTransaction], _Asked], mode: str = "readonly"
) -> Awaitable[_Asked]:
    """In a task of its own: dropped half way, it could leave a new database with no shelves."""
    name = next(name for name, shelves in _SHELVES.items() if shelf in shelves)
    # Eagerly, so that the database opens while the page is painted.
    loop = asyncio.get_event_loop()
    return asyncio.Task(_run(name, mode, ask), loop=loop, eager_start=True)  # type: ignore[call-arg]


async def _run(name: str, mode: str, ask: Callable[[js.IDBTransaction], _Asked]) -> _Asked:
    """`ask` makes all its requests at once: a transaction ends at the first `await`."""
    try:
        database = await _open(name)
        try:
            transaction = database.transaction(to_js(_SHELVES[name]), mode)
            asked = ask(transaction)
            if (await _first_of(transaction, "complete", "abort")).type == "abort":
                raise DatabaseError
            return asked
        finally:
            database.close()  # So that a newer release in another tab can upgrade it.
    except (JsException, AttributeError) as error:
        raise DatabaseError from error


async def _open(name: str) -> js.IDBDatabase:
    # With no version, so that a database which a newer release has upgraded still opens.
    request = js.indexedDB.open(name)

    def create_shelves(_: js.Event) -> None:
        for shelf in _SHELVES[name]:
            request.result.createObjectStore(shelf)

    with ExitStack() as owner:
        listen(owner, request, "upgradeneeded", create_shelves)
        if (await _first_of(request, "success", "error")).type == "error":
            raise DatabaseError
    return request.result


def _first_of(target: js.EventTarget, *kinds: str) -> js.Promise[js.Event]:
    """A promise of the first such event. The listeners are JavaScript's own, so none can leak."""

    def arrange(resolve: js.Resolver, _: js.Resolver) -> None:
        for kind in kinds:
            target.addEventListener(kind, resolve)

    return js.Promise.new(arrange)
