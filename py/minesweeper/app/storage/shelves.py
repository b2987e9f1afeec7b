"""Records on one shelf of the database, each with a short line on another that is quick to read."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Generic, TypeVar

from minesweeper.app.activities import Signal
from minesweeper.app.core import App
from minesweeper.app.ports import DatabaseError, Shelf
from minesweeper.jobs import Job, batches
from minesweeper.records import NewerVersionError, Record, UnreadableError
from minesweeper.records.cards import Card
from minesweeper.records.record_text import reading_record
from minesweeper.records.summary import Summary

Line = TypeVar("Line", Summary, Card)
_READ_AT_ONCE, _SORTED_AT_ONCE = 100, 5000


class Shelves(ABC, Generic[Line]):
    """Keeps the lines in memory, in step with other tabs. Any call may raise `DatabaseError`."""

    records_shelf: Shelf
    lines_shelf: Shelf
    revision_key: str
    """The key in the store whose value changes when other tabs must read the lines again."""
    order: Callable[[Line], tuple[int, str, str]]
    """The key to sort by: date, result and id. One move can end two games, and "left" is first."""

    def __init__(self, app: App) -> None:
        self.newer = 0
        """How many records of a newer version the last `lines` passed over."""
        self._app, self._database, self._store = app, app.ports.database, app.ports.store
        self._known: dict[str, Line] = {}
        self._revision: str | None = None
        self._reading: Signal | None = None
        self._has_changed = False
        """True if the last reading may have missed a change, made since it began."""

    @abstractmethod
    def _read_line(self, text: str, /) -> Line: ...

    @abstractmethod
    def _making_line(self, record: Record) -> Job[Line]: ...

    async def put(self, games: Mapping[str, tuple[str | None, Line] | None]) -> None:
        """Store texts and lines by id. None removes both, and a text of None stays as it is."""
        texts = {name: game and game[0] for name, game in games.items() if not game or game[0]}
        lines = {name: game and game[1].line for name, game in games.items()}
        await self._database.write({self.records_shelf: texts, self.lines_shelf: lines})
        self._has_changed = True
        if self._revision is None:
            return  # No line is kept until they are asked for, and then all are read.
        for name, game in games.items():
            if game:
                self._known[name] = game[1]
            else:
                self._known.pop(name, None)

    async def replace(self, games: Mapping[str, tuple[str | None, Line] | None]) -> None:
        """Do as `put` does, and tell other tabs, as the number of games may stay the same."""
        self._note_revision()  # Also first, as the write outlives an activity that is ended.
        await self.put(games)
        self._note_revision()

    async def lines(self) -> list[Line]:
        """Return the lines, oldest first. They are read again only if they have changed."""
        is_fresh = False
        while self._reading:
            await self._reading
            # To count takes half as long as to read.
            is_fresh = self._revision is not None and not self._has_changed
        if not is_fresh:
            self._reading = reading = Signal()
            self._has_changed = False
            try:
                await self._refresh()
            finally:
                self._reading = None
                reading.fire()
        return sorted(self._known.values(), key=self.order)

    async def record(self, name: str) -> Record | None:
        """Return a record, or None if it is not here.

        A damaged one is set aside as it was found, and raises `UnreadableError`.
        """
        (text,) = await self._database.read(self.records_shelf, [name])
        if text is None and await self._database.read(self.lines_shelf, [name]) == [None]:
            return None
        try:
            return await self._app.think(reading_record(text or ""))
        except NewerVersionError:
            raise
        except UnreadableError:
            if text is not None:
                await self._database.write({"damaged": {name: text}})
                self._app.saver.report_damage()
            await self.put({name: None})
            raise

    def _note_revision(self) -> None:
        self._store.write(self.revision_key, f"{self._app.ports.random.getrandbits(32):x}")

    async def _refresh(self) -> None:
        revision, count = self._store.read(self.revision_key), len(self._known) + self.newer
        if revision == self._revision and count == await self._database.count(self.lines_shelf):
            return
        self._revision, self.newer = None, 0
        try:
            texts = await self._database.lines(self.lines_shelf)
            found = await self._app.think(self._reading_lines(texts))
        except UnreadableError:
            found = await self._mended_lines()
        self._known, self._revision = await self._app.think(self._indexing(found)), revision

    def _reading_lines(self, texts: list[str]) -> Job[list[Line]]:
        found: list[Line] = []
        for done, batch in batches(texts, _READ_AT_ONCE):
            yield done
            found += map(self._read_line, batch)
        return found

    def _indexing(self, lines: list[Line]) -> Job[dict[str, Line]]:
        # In order, which makes each later sort quick. Sorted runs take little to merge.
        runs: list[Line] = []
        for _, batch in batches(lines, _SORTED_AT_ONCE):
            runs += sorted(batch, key=self.order)
            yield None
        runs.sort(key=self.order)
        yield None
        index = {self.order(line)[-1]: line for line in runs}
        yield None
        return index

    async def _mended_lines(self) -> list[Line]:
        found = []
        for _, names in batches(await self._database.keys(self.lines_shelf)):
            texts = await self._database.read(self.lines_shelf, names)
            for name, text in zip(names, texts, strict=True):
                try:
                    found += await self._mended(name, text or "")
                except UnreadableError as error:
                    self.newer += isinstance(error, NewerVersionError)
        return found

    async def _mended(self, name: str, text: str) -> list[Line]:
        try:
            return [self._read_line(text)]
        except NewerVersionError:
            raise
        except UnreadableError:
            if not (record := await self.record(name)):
                return []
        line = await self._app.think(self._making_line(record))
        with suppress(DatabaseError):
            await self._database.write({self.lines_shelf: {name: line.line}})
        return [line]
