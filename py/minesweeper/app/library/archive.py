"""Finished games. Each has its text on the shelf `games` and its line on `summaries`."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from operator import attrgetter

from minesweeper.app.activities import Signal
from minesweeper.app.collection.shelves import Collection
from minesweeper.app.library.damage import read_or_set_aside
from minesweeper.app.ports import DatabaseError, Ports
from minesweeper.jobs import Job
from minesweeper.records.errors import NewerVersionError, UnreadableError
from minesweeper.records.record import Record
from minesweeper.records.slices import batches
from minesweeper.records.summary import Summary, read_summary, summarising

_REVISION = "archive-revision"
# One move can end a game and give up the last: "left" sorts before "lost" and "won".
_IN_ORDER = attrgetter("date_ms", "result")
_SORTED_AT_ONCE = 5000


class Archive:
    """Any call may raise `DatabaseError`."""

    def __init__(self, ports: Ports, on_damage: Callable[[], object]) -> None:
        self.newer = 0
        """How many games of a newer version the last `summaries` passed over."""
        self._ports, self._database, self._on_damage = ports, ports.database, on_damage
        self.collection = Collection(ports, on_damage)
        self._known: dict[str, Summary] = {}
        self._revision: str | None = None
        self._reading: Signal | None = None
        self._has_changed = False
        """Since the last reading began, which may therefore have missed a game."""

    async def put(self, games: Mapping[str, tuple[str, Summary] | None]) -> None:
        """By id, a game's text and its summary, or None to remove it."""
        await self._database.write(
            {
                "games": {name: game and game[0] for name, game in games.items()},
                "summaries": {name: game and game[1].line for name, game in games.items()},
            }
        )
        self._has_changed = True
        if self._revision is None:
            return  # None is kept until they are asked for, and then all are read.
        for name, game in games.items():
            if game:
                self._known[name] = game[1]
            else:
                self._known.pop(name, None)

    def note_revision(self) -> None:
        """Tell other tabs of a change that may leave the number of games as it was."""
        self._ports.store.write(_REVISION, f"{self._ports.random.getrandbits(32):x}")

    async def summaries(self) -> list[Summary]:
        """Oldest first. They are read again only if another tab has changed them."""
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
        return sorted(self._known.values(), key=_IN_ORDER)

    async def game(self, name: str) -> Record:
        """Or an imported replay. A damaged one is set aside, and raises `UnreadableError`."""
        (text,) = await self._database.read("games", [name])
        if text is None and await self.collection.has(name):
            return await self.collection.replay(name)
        remove = partial(self.put, {name: None})
        return await read_or_set_aside(self._ports, name, text, self._on_damage, remove)

    async def _refresh(self) -> None:
        revision, count = self._ports.store.read(_REVISION), len(self._known) + self.newer
        if revision == self._revision and count == await self._database.count("summaries"):
            return
        self._revision, self.newer = None, 0
        try:
            lines = await self._database.lines("summaries")
            found = await self._ports.solver.think(_reading_lines(lines))
        except UnreadableError:
            found = await self._mended_summaries()
        self._known, self._revision = await self._ports.solver.think(_indexing(found)), revision

    async def _mended_summaries(self) -> list[Summary]:
        names, found = await self._database.keys("summaries"), []
        for name, line in zip(names, await self._database.read("summaries", names), strict=True):
            try:
                found.append(await self._mended(name, line or ""))
            except UnreadableError as error:
                self.newer += isinstance(error, NewerVersionError)
        return found

    async def _mended(self, name: str, line: str) -> Summary:
        try:
            return read_summary(line)
        except NewerVersionError:
            raise
        except UnreadableError:
            summary = await self._ports.solver.think(summarising(await self.game(name)))
        with suppress(DatabaseError):
            await self._database.write({"summaries": {name: summary.line}})
        return summary


def _indexing(games: list[Summary]) -> Job[dict[str, Summary]]:
    """In order, which makes each later sort quick. Sorted runs take little to merge."""
    runs: list[Summary] = []
    for _, batch in batches(games, _SORTED_AT_ONCE):
        runs += sorted(batch, key=_IN_ORDER)
        yield None
    runs.sort(key=_IN_ORDER)
    yield None
    index = {game.id: game for game in runs}
    yield None
    return index


def _reading_lines(lines: list[str]) -> Job[list[Summary]]:
    found: list[Summary] = []
    for done, batch in batches(lines):
        yield done
        found += map(read_summary, batch)
    return found
