"""Keeps the totals of the finished games, and makes them again whenever they may not fit.

Each change to the games leaves a note on the shelf `totals`, in its own transaction. A tab that
takes notes in stores its totals under a new key, and removes only what it has read. So totals that
lie there alone lack nothing but the notes beside them, whatever other tabs do meanwhile.
"""

from collections.abc import Iterable
from contextlib import suppress

from minesweeper.app.activities import Ends, Signal
from minesweeper.app.core import App
from minesweeper.app.ports import DatabaseError
from minesweeper.app.storage.archive import Archive, PlayedGames
from minesweeper.app.storage.library import Library
from minesweeper.records import UnreadableError
from minesweeper.records.summary import Summary, read_summary
from minesweeper.records.totals import Totals, in_order, is_totals


async def read_every_game(app: App) -> tuple[list[Summary], Totals]:
    """Return the archive's games and the own replays, oldest first, and totals to add them to.

    A replay of one of the archive's games is left out.
    """
    games, newer = await app.the(Archive).read_lines()
    try:
        claimed = [card.game for card in (await app.the(Library).read_lines())[0] if card.is_own]
    except DatabaseError:
        if app.the(Library).was_used:
            raise
        claimed = []  # A full disk has no room even for empty shelves.
    totals = Totals(len(games) + newer, newer, len(claimed))
    if claimed:
        played = PlayedGames(app.the(Archive), games)
        others = [game for game in claimed if not await played.include(game)]
        games = sorted(games + others, key=in_order)
    return games, totals


class TotalsKeeper:
    def __init__(self, app: App) -> None:
        self._app, self._database, self._clock = app, app.ports.database, app.ports.clock
        self._reading: Signal | None = None

    async def read(self) -> Totals:
        """Return the totals of all that is stored now, or raise `DatabaseError`."""
        while self._reading:  # Two at once would each store totals, and neither would be trusted.
            await self._reading
        self._reading = reading = Signal()
        try:
            # Earlier releases leave no notes. They change these, or else the number of games.
            revisions = Archive.revision_key, Library.revision_key
            stamp = " ".join(map(self._app.ports.store.read, revisions))
            with suppress(DatabaseError, UnreadableError):
                if totals := await self._stored(stamp):
                    return totals
            return await self._made_again(stamp)
        finally:
            self._reading = None
            reading.fire()

    async def _stored(self, stamp: str) -> Totals | None:
        """Return the stored totals with the games since, unless anything else has changed."""
        stored = await self._database.count("summaries")  # First, while the page is painted.
        texts, now_ms = await self._database.lines("totals"), self._clock.date_ms()
        found, notes = list(filter(is_totals, texts)), [t for t in texts if not is_totals(t)]
        if len(found) != 1 or not (totals := Totals.from_text(found[0], stamp, now_ms)):
            return None
        games = sorted(map(read_summary, notes), key=in_order)  # Any other note raises.
        totals.stored += len(games)
        if totals.stored != stored:
            return None
        for game in games:
            if not totals.can_add(game) or (totals.replays and await self._is_a_replay(game)):
                return None
        if games:
            await self._add(totals, games, stamp, [_key(found[0]), *notes])
        return totals

    async def _is_a_replay(self, game: Summary) -> bool:
        name = await self._app.the(Archive).fingerprint(game)
        return await self._database.read("cards", [name]) != [None]

    async def _made_again(self, stamp: str) -> Totals:
        outdated = []
        with suppress(DatabaseError):  # A full disk may have had no room for the shelf.
            outdated = await self._database.keys("totals")
        games, totals = await read_every_game(self._app)
        await self._add(totals, games, stamp, outdated)
        return totals

    async def _add(
        self, totals: Totals, games: list[Summary], stamp: str, outdated: Iterable[str]
    ) -> None:
        now_ms = self._clock.date_ms()
        await self._app.think(totals.adding(games, now_ms))
        self._app.start(self._store(totals.text(stamp, now_ms), outdated), Ends.NEVER, alone=False)

    async def _store(self, text: str, outdated: Iterable[str]) -> None:
        with suppress(DatabaseError):
            await self._database.write({"totals": {**dict.fromkeys(outdated), _key(text): text}})


def _key(text: str) -> str:
    return text.partition(" ")[0]
