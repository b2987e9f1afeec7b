"""The library: replays that were played somewhere else."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import attrgetter

from minesweeper.app.storage.shelves import Shelves
from minesweeper.jobs import batches
from minesweeper.records import NewerVersionError, UnreadableError
from minesweeper.records.cards import Card, making_card, read_card
from minesweeper.records.merging import StoredReplay, merged_replay, names_its_source
from minesweeper.records.summary import Summary


class Library(Shelves[Card]):
    """The imported replays, each with its card."""

    records_shelf, lines_shelf, revision_key = "replays", "cards", "replays-revision"
    order = attrgetter("game.date_ms", "game.result", "game.id")
    _read_line, _making_line = staticmethod(read_card), staticmethod(making_card)

    @property
    def was_used(self) -> bool:
        return bool(self._revision is not None or self._store.read(self.revision_key))

    async def own_games(self) -> list[Summary]:
        """Return the replays that the player has marked as their own."""
        return [card.game for card in await self.lines() if card.is_own] if self.was_used else []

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
