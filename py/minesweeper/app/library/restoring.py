"""Merges a backup in. Of two copies of a game, the one that got further wins."""

from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256

from minesweeper.app.activities import Setback
from minesweeper.app.collection.carrying import take_back_in
from minesweeper.app.core import App
from minesweeper.app.library import drafts, progress
from minesweeper.app.library.backups import OTHER_KEYS
from minesweeper.app.library.filing import file_games, readable_games
from minesweeper.app.library.tabs import give_up
from minesweeper.app.modes.page import Page
from minesweeper.app.ports import DatabaseError, File
from minesweeper.coach.progress import read_progress
from minesweeper.jobs import Job
from minesweeper.play.round import Round
from minesweeper.play.saves import Role, Saves
from minesweeper.play.settings import KEYS
from minesweeper.records.backup import BackupReader, Shelf
from minesweeper.records.errors import NewerVersionError, UnreadableError
from minesweeper.records.measures import measuring
from minesweeper.records.record import LONGEST_NAME, Record, playing
from minesweeper.records.record_text import reading_record
from minesweeper.records.summary import Summary, summarising
from minesweeper.rules.game import Status
from minesweeper.wording import library as words
from minesweeper.wording.catalogue import sentences

_CHUNK_BYTES = 128_000


async def restore_backup(app: App, file: File) -> None:
    """A first pass finds any damage, so that a bad file changes nothing."""
    await _read(app, file, words.checking_backup(), None)
    app.open_sheet(None)
    merge = _Merge(app)
    try:
        await file_games(app)
        settings = await _read(app, file, words.importing(), merge.take)
    except DatabaseError:
        raise Setback(words.no_room_to_import()) from None
    _merge_settings(app, settings)
    await readable_games(app)  # For the daily results that came with them.
    if isinstance(app.mode, Page):
        app.mode.begin()  # It reads what is stored again.
    bots = words.imported_bots(*drafts.merge(app.ports.store, settings))
    app.tell(sentences(words.imported(**merge.counts), bots))


async def _read(
    app: App,
    file: File,
    note: str,
    take: Callable[[list[tuple[Shelf, str]]], Awaitable[None]] | None,
) -> dict[str, str]:
    reader = BackupReader()
    with app.waiting(note) as report:
        for start in range(0, file.size + 1, _CHUNK_BYTES):
            report(start / file.size)
            games = reader.feed(await file.read(start, start + _CHUNK_BYTES))
            if start + _CHUNK_BYTES > file.size:
                games += reader.close()
            elif start and app.sheet:
                app.open_sheet(None)  # It is long, so its progress must be seen.
            if take and games:
                await take(games)
    return reader.head.settings if reader.head else {}


class _Merge:
    def __init__(self, app: App) -> None:
        self.counts = Counter[str]()
        self._app, self._think, self._saves = app, app.ports.solver.think, app.seat.saves
        self._damaged: set[str] | None = None

    async def take(self, games: list[tuple[Shelf, str]]) -> None:
        if replays := [text for shelf, text in games if shelf is Shelf.REPLAY]:
            await self._take_replays(replays)
        if own := [game for game in games if game[0] is not Shelf.REPLAY]:
            await self._take_games(own)

    async def _take_replays(self, texts: list[str]) -> None:
        added, unread = await take_back_in(self._app, texts)
        await self._keep_damaged(unread)
        self.counts.update(replays=added, unread=len(unread), same=len(texts) - added - len(unread))

    async def _take_games(self, games: list[tuple[Shelf, str]]) -> None:
        read = await self._think(_reading_games(games))
        self.counts["unread"] += sum(shelf is not Shelf.DAMAGED and not r for shelf, _, r in read)
        await self._keep_damaged([text for _, text, record in read if not record])
        names = [record.id for _, _, record in read if record]
        archived = dict(
            zip(names, await self._app.ports.database.read("games", names), strict=True)
        )
        changes: dict[str, tuple[str, Summary] | None] = {}
        saved, updated = set(self._saves.ids()), self.counts["updated"]
        for shelf, text, record in read:
            if not record or not await self._wins(record, text, archived[record.id], saved):
                continue
            if shelf is Shelf.FINISHED:
                changes[record.id] = text, await self._think(summarising(record))
                archived[record.id] = text
            else:
                await self._save_unfinished(record)
                saved.add(record.id)
                changes[record.id] = archived[record.id] = None
        await self._app.archive.put(changes)
        for name in saved.intersection(name for name, game in changes.items() if game):
            self._remove_saved(name)
        if self.counts["updated"] > updated:
            self._app.archive.note_revision()

    async def _wins(self, record: Record, text: str, archived: str | None, saved: set[str]) -> bool:
        outcome = "same" if text == archived else await self._compare(record, archived, saved)
        self.counts[outcome] += 1
        return outcome in ("added", "updated")

    async def _compare(self, record: Record, archived: str | None, saved: set[str]) -> str:
        try:
            if archived is not None:
                own = await self._think(reading_record(archived))
            elif record.id in saved:
                own, _ = await self._think(self._saves.reading(record.id))
            else:
                return "added"
        except NewerVersionError:
            return "same"
        except UnreadableError:
            return "added"
        theirs, ours = await self._think(_headway(record)), await self._think(_headway(own))
        return "same" if theirs == ours else "updated" if theirs > ours else "ahead"

    async def _save_unfinished(self, record: Record) -> None:
        """Under a seat that nobody holds, so that the menu offers it."""
        game = Round(record, 0, await self._think(playing(record)))
        self._remove_saved(record.id)
        saves = Saves(self._app.ports.store, "", "", self._app.seat.new_id)
        if not saves.save(game, Role.KEPT, 0, record.date_ms):
            raise DatabaseError

    def _remove_saved(self, name: str) -> None:
        give_up(self._app, lambda record: record.id == name)
        self._saves.remove(name)

    async def _keep_damaged(self, texts: list[str]) -> None:
        database = self._app.ports.database
        if texts and self._damaged is None:
            kept = await database.read("damaged", await database.keys("damaged"))
            self._damaged = {_key(text) for text in [*kept, *self._saves.damaged()] if text}
        if new := {_key(text): text for text in texts if _key(text) not in (self._damaged or ())}:
            await database.write({"damaged": new})


def _key(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()


def _reading_games(games: list[tuple[Shelf, str]]) -> Job[list[tuple[Shelf, str, Record | None]]]:
    read = []
    for shelf, text in games:
        record = None
        if shelf is not Shelf.DAMAGED:
            with suppress(UnreadableError):
                record = yield from reading_record(text)
        read.append((shelf, text, record))
        yield None
    return read


def _headway(record: Record) -> Job[tuple[bool, bool, int, int]]:
    """A win is furthest, then a loss, and then what has cleared more or had more clicks."""
    game = yield from measuring(record)
    is_over = game.status is not Status.PLAYING
    return game.status is Status.WON, is_over, game.solved_bbbv, game.clicks


def _merge_settings(app: App, settings: dict[str, str]) -> None:
    """What is set here already stays."""
    store = app.ports.store
    for key, text in settings.items():
        if key == progress.KEY:
            with suppress(UnreadableError), progress.changing_progress(store) as own:
                own.merge(read_progress(text))
        elif store.read(key):
            continue
        elif key in KEYS:
            app.change_setting(key, text)
        elif key in OTHER_KEYS:
            store.write(key, text[:LONGEST_NAME])
