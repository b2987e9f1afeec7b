"""Records on one shelf of the database, each with a short line on another that is quick to read."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Generic, TypeAlias, TypeVar

from minesweeper.app.core import App
from minesweeper.app.ports import DatabaseError, Shelf
from minesweeper.jobs import Job, batches
from minesweeper.records import NewerVersionError, Record, UnreadableError
from minesweeper.records.cards import Card
from minesweeper.records.record_text import reading_record
from minesweeper.records.summary import Summary

Line = TypeVar("Line", Summary, Card)
Changed: TypeAlias = Mapping[str, tuple[str | None, Line] | None]
"""Texts and lines by id. None removes both, and a text of None stays as it is."""
_READ_AT_ONCE, _SORTED_AT_ONCE = 100, 5000


class Shelves(ABC, Generic[Line]):
    """The one way to change the records and their lines. Any call may raise `DatabaseError`."""

    records_shelf: Shelf
    lines_shelf: Shelf
    revision_key: str
    """The key in the store whose value changes when other tabs must read the lines again."""
    order: Callable[[Line], tuple[int, str, str]]
    """The key to sort by: date, result and id."""

    def __init__(self, app: App) -> None:
        self._app, self._database, self._store = app, app.ports.database, app.ports.store

    @abstractmethod
    def _read_line(self, text: str, /) -> Line: ...

    @abstractmethod
    def _making_line(self, record: Record) -> Job[Line]: ...

    async def replace(self, games: Changed[Line]) -> None:
        """Make these changes, tell other tabs of them, and have the totals made again."""
        revision = self._note_revision()  # Also first, as the write outlives an ended activity.
        await self._write(games, f"changed {revision}")
        self._note_revision()

    async def read_lines(self) -> tuple[list[Line], int]:
        """Return all the lines, oldest first, and the number of those of a newer version."""
        try:
            texts = await self._database.lines(self.lines_shelf)
            found, newer = await self._app.think(self._reading_lines(texts)), 0
        except UnreadableError:
            found, newer = await self._mended_lines()
        return await self._app.think(self._sorting(found)), newer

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
            await self.replace({name: None})
            raise

    async def _write(self, games: Changed[Line], note: str) -> None:
        """Make the changes and leave a note for the totals (see `counting`), all or nothing."""
        texts = {name: game and game[0] for name, game in games.items() if not game or game[0]}
        lines = {name: game and game[1].line for name, game in games.items()}
        changes = {self.records_shelf: texts, self.lines_shelf: lines}
        await self._database.write({**changes, "totals": {note: note}})

    def _note_revision(self) -> str:
        self._store.write(self.revision_key, new := f"{self._app.ports.random.getrandbits(32):x}")
        return new

    def _reading_lines(self, texts: list[str]) -> Job[list[Line]]:
        found: list[Line] = []
        for done, batch in batches(texts, _READ_AT_ONCE):
            yield done
            found += map(self._read_line, batch)
        return found

    def _sorting(self, lines: list[Line]) -> Job[list[Line]]:
        runs: list[Line] = []
        for _, batch in batches(lines, _SORTED_AT_ONCE):
            runs += sorted(batch, key=self.order)
            yield None
        runs.sort(key=self.order)  # Sorted runs take little to merge.
        yield None
        return runs

    async def _mended_lines(self) -> tuple[list[Line], int]:
        found, newer = [], 0
        for _, names in batches(await self._database.keys(self.lines_shelf)):
            texts = await self._database.read(self.lines_shelf, names)
            for name, text in zip(names, texts, strict=True):
                try:
                    found += await self._mended(name, text or "")
                except UnreadableError as error:
                    newer += isinstance(error, NewerVersionError)
        return found, newer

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
