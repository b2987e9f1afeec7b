"""Finished games in IndexedDB. Each has its text in `games` and its line in `summaries`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from minesweeper.browser.dom import Event, JsObject
from minesweeper.records.errors import NewerVersionError, UnreadableError
from minesweeper.records.record import Record
from minesweeper.records.record_text import from_text
from minesweeper.records.summary import Summary, read_summary, summarise

_DATABASE = "minesweeper"
_STORES = ["games", "summaries", "damaged"]


class ArchiveError(Exception):
    """The browser's storage is blocked or full."""


class Archive:
    def __init__(self, on_damage: Callable[[], object]) -> None:
        self.newer = 0
        """How many games of a newer version the last `summaries` passed over."""
        self._on_damage = on_damage
        self._read: list[Summary] = []
        self._reading = asyncio.Lock()

    async def add(self, games: list[tuple[str, Summary]]) -> None:
        """Each is a game's text and its summary. All are stored, or none."""

        def put(store: Callable[[str], JsObject]) -> list[JsObject]:
            texts, lines = store("games"), store("summaries")
            for text, summary in games:
                texts.put(text, summary.id)
                lines.put(summary.line, summary.id)
            return []

        async with self._reading:
            await _transact("readwrite", put)
            if self._read:
                self._read += [summary for _, summary in games]

    async def summaries(self) -> list[Summary]:
        """Oldest first. They are read again only if another tab has changed their number."""
        known = self._read
        async with self._reading:
            # To count takes half as long as to read, so not if they were read while this waited.
            if not self._read or (self._read is known and await self._has_changed()):
                self._read = await self._read_summaries()
            self._read.sort(key=attrgetter("date_ms"))
            return list(self._read)

    async def _has_changed(self) -> bool:
        (count,) = await _transact("readonly", lambda store: [store("summaries").count()])
        return bool(count != len(self._read) + self.newer)

    async def _read_summaries(self) -> list[Summary]:
        (lines,) = await _transact("readonly", lambda store: [store("summaries").getAll()])
        self.newer = 0
        try:
            # One string crosses from JavaScript far sooner than thousands do.
            return list(map(read_summary, lines.join("\n").split("\n") if lines.length else []))
        except UnreadableError:
            return await self._mended_summaries()

    async def game(self, name: str) -> Record:
        """A damaged one is set aside, and raises `UnreadableError`."""
        (text,) = await _transact("readonly", lambda store: [store("games").get(name)])
        try:
            return from_text(str(text))
        except NewerVersionError:
            raise
        except UnreadableError:
            await _transact("readwrite", lambda store: _set_aside(store, name, text))
            self._on_damage()
            raise

    async def ids(self) -> set[str]:
        (names,) = await _transact("readonly", lambda store: [store("games").getAllKeys()])
        return set(map(str, names))

    async def texts(self, store_name: str) -> list[str]:
        (values,) = await _transact("readonly", lambda store: [store(store_name).getAll()])
        return [each if isinstance(each, str) else js.JSON.stringify(each) for each in values]

    async def add_damaged(self, texts: dict[str, str]) -> None:
        await _transact(
            "readwrite", lambda store: [store("damaged").put(texts[key], key) for key in texts]
        )

    async def _mended_summaries(self) -> list[Summary]:
        names, lines = await _transact(
            "readonly", lambda store: [store("summaries").getAllKeys(), store("summaries").getAll()]
        )
        found = []
        for name, line in zip(names, lines, strict=True):
            try:
                found.append(await self._mended(name, str(line)))
            except UnreadableError as error:
                self.newer += isinstance(error, NewerVersionError)
        return found

    async def _mended(self, name: str, line: str) -> Summary:
        try:
            return read_summary(line)
        except NewerVersionError:
            raise
        except UnreadableError:
            summary = summarise(await self.game(name))
        with suppress(ArchiveError):
            await _transact("readwrite", lambda store: [store("summaries").put(summary.line, name)])
        return summary


def _set_aside(store: Callable[[str], JsObject], name: str, value: object) -> list[JsObject]:
    store("damaged").put(value, name)
    return [store(each).delete(name) for each in ("games", "summaries")]


async def _transact(
    mode: str, ask: Callable[[Callable[[str], JsObject]], list[JsObject]]
) -> list[Any]:
    """`ask` makes all its requests at once: a transaction ends at the first `await`."""
    try:
        database = await _open()
        try:
            transaction = database.transaction(to_js(_STORES), mode)
            requests = ask(transaction.objectStore)
            if (await _first_of(transaction, "complete", "abort")).type == "abort":
                raise ArchiveError
            return [request.result for request in requests]
        finally:
            database.close()  # So that a newer release in another tab can upgrade it.
    except (JsException, AttributeError) as error:
        raise ArchiveError from error


async def _open() -> JsObject:
    # With no version, so that a database which a newer release has upgraded still opens.
    request = js.indexedDB.open(_DATABASE)
    request.onupgradeneeded = create_stores = create_proxy(_create_stores)
    try:
        if (await _first_of(request, "success", "error")).type == "error":
            raise ArchiveError
    finally:
        request.onupgradeneeded = None
        create_stores.destroy()
    return request.result


def _create_stores(event: Event) -> None:
    for name in _STORES:
        event.target.result.createObjectStore(name)


def _first_of(target: JsObject, *kinds: str) -> JsObject:
    """A promise of the first such event. The listeners are JavaScript's own, so none can leak."""

    def arrange(resolve: JsObject, _: JsObject) -> None:
        for kind in kinds:
            target.addEventListener(kind, resolve)

    return js.Promise.new(arrange)
