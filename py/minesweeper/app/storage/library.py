"""The library: replays that were played somewhere else."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import attrgetter

from minesweeper.app.activities import Signal
from minesweeper.app.core import App
from minesweeper.app.storage.shelves import Changed, Shelves
from minesweeper.jobs import batches
from minesweeper.records import NewerVersionError, UnreadableError
from minesweeper.records.cards import Card, making_card, read_card
from minesweeper.records.merging import StoredReplay, merged_replay, names_its_source


class Library(Shelves[Card]):
    """The imported replays, each with its card. The cards are kept in memory once asked for."""

    records_shelf, lines_shelf, revision_key = "replays", "cards", "replays-revision"
    order = attrgetter("game.date_ms", "game.result", "game.id")
    _read_line, _making_line = staticmethod(read_card), staticmethod(making_card)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.newer = 0
        """How many replays of a newer version the last `lines` passed over."""
        self._known: list[Card] = []
        self._revision: str | None = None
        self._reading: Signal | None = None

    @property
    def was_used(self) -> bool:
        return bool(self._revision is not None or self._store.read(self.revision_key))

    async def lines(self) -> list[Card]:
        """Return the cards, oldest first. They are read again only if they have changed."""
        while self._reading:
            await self._reading
        self._reading = reading = Signal()
        try:
            revision, count = self._store.read(self.revision_key), len(self._known) + self.newer
            if revision != self._revision or count != await self._database.count("cards"):
                self._known, self.newer = await self.read_lines()
                self._revision = revision
        finally:
            self._reading = None
            reading.fire()
        return list(self._known)

    async def replace(self, games: Changed[Card]) -> None:
        await super().replace(games)
        self._revision = "?"  # Unlike any, even if the store has refused the new one.

    async def add(self, replays: Mapping[str, tuple[str, Card]]) -> int:
        """Store texts and their cards by id, and return how many were not here yet."""
        lines = await self._database.read("cards", list(replays))
        new = {name: replays[name] for name, line in zip(replays, lines, strict=True) if not line}
        if new:
            await self.replace(new)
        # A file has the name's bytes and the date's zone, which a record with no source has lost.
        known = [name for name in replays if name not in new]
        stored = zip(known, await self._database.read("replays", known), strict=True)
        if fuller := [name for name, text in stored if text and not names_its_source(text)]:
            await self.merge([StoredReplay(*replays[name]) for name in fuller])
        return len(new)

    async def merge(self, replays: Sequence[StoredReplay]) -> tuple[int, int]:
        """Take in a backup's. Return how many were new, and how many had their mark changed."""
        names = [replay.card.game.id for replay in replays]
        texts = await self._database.read("replays", names)
        lines = await self._database.read("cards", names)
        changed, added, marked = {}, 0, 0
        for name, theirs, text, line in zip(names, replays, texts, lines, strict=True):
            try:
                ours = StoredReplay(text or "", read_card(line or ""))
            except NewerVersionError:
                continue
            except UnreadableError:
                changed[name], added = theirs, added + (not line)
                continue
            if (merged := merged_replay(ours, theirs)) != ours:
                changed[name] = merged
                marked += merged.card.is_own != ours.card.is_own
        if changed:
            await self.replace(changed)
        return added, marked

    async def claim(self, names: Sequence[str], *, is_own: bool) -> int:
        """Mark replays as the player's or not. Return how many of them are still here."""
        now_ms, found = self._app.ports.clock.date_ms(), 0
        for _, batch in batches(names):
            changed = {}
            for line in filter(None, await self._database.read("cards", batch)):
                with suppress(UnreadableError):
                    card = read_card(line).marked(now_ms, is_own=is_own)
                    changed[card.game.id] = None, card
            await self.replace(changed)
            found += len(changed)
        return found

    async def remove(self, names: Sequence[str]) -> None:
        for _, batch in batches(names):
            await self.replace(dict.fromkeys(batch))
