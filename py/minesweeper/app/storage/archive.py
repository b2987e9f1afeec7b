"""The player's finished games."""

from collections.abc import Iterable
from contextlib import suppress

from minesweeper.app.core import App
from minesweeper.app.storage.library import Library
from minesweeper.app.storage.shelves import Shelves
from minesweeper.records import Cause, Origin, Record, UnreadableError
from minesweeper.records.digs import fingerprinting
from minesweeper.records.merging import Copy, furthest, making_copy
from minesweeper.records.record_text import reading_record
from minesweeper.records.summary import Summary, read_summary, summarising
from minesweeper.records.totals import in_order


class GoneError(UnreadableError):
    """The game is no longer stored, as when another tab has removed it."""


class Archive(Shelves[Summary]):
    """The finished games, each with its summary."""

    records_shelf, lines_shelf, revision_key = "games", "summaries", "archive-revision"
    order = in_order
    _read_line, _making_line = staticmethod(read_summary), staticmethod(summarising)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fingerprints: dict[Summary, str] = {}

    async def add(self, game: Copy) -> None:
        """Store a finished game, unless a backup has brought a copy of it that got further."""
        think, change = self._app.think, {game.record.id: (game.text, game.summary)}
        (text,) = await self._database.read("games", list(change))
        if text is None:
            await self._write(change, game.summary.line)
            return
        known = None
        with suppress(UnreadableError):
            record = await think(reading_record(text))
            known = await think(making_copy(record, text, is_finished=True))
        if furthest(known, game) is game:
            await self.replace(change)

    async def game(self, name: str) -> Record:
        """Return a game or a replay of the library, or raise `UnreadableError`."""
        if record := await self.record(name) or await self._app.the(Library).record(name):
            return record
        raise GoneError(Cause.SAVED_GAME_DAMAGED)

    async def fingerprint(self, game: Summary) -> str:
        """Return the id that the game would have in the library. It raises as `game` does."""
        if game not in self._fingerprints:
            record = await self.game(game.id)
            self._fingerprints[game] = await self._app.think(fingerprinting(record))
        return self._fingerprints[game]


class PlayedGames:
    """Finds the replays that are the player's own games, exported and brought back."""

    def __init__(self, archive: Archive, games: Iterable[Summary]) -> None:
        self._archive = archive
        self._alike: dict[tuple[int, ...], list[Summary]] = {}
        for game in games:
            if not game.marks.startswith(Origin.IMPORTED.value):
                self._alike.setdefault(_likeness(game), []).append(game)

    async def include(self, replay: Summary) -> bool:
        """Say whether the replay is one of the games. Only those with its figures are read."""
        for game in self._alike.get(_likeness(replay), ()):
            with suppress(UnreadableError):
                if await self._archive.fingerprint(game) == replay.id:
                    return True
        return False


def _likeness(game: Summary) -> tuple[int, ...]:
    # A file does not tell how long the clock ran after the last move of a game that was left.
    return game.bbbv, game.solved_bbbv, 0 if game.result == "left" else game.time_ms // 10
