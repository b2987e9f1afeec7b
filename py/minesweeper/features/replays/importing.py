"""Adds many replays to the library, while the player looks on or plays."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from minesweeper.app import App, File, OnProgress, commands, hooks
from minesweeper.app.commands import Listing
from minesweeper.app.opening import ENOUGH_TO_TELL
from minesweeper.app.storage.archive import Archive, PlayedGames
from minesweeper.app.storage.filing import readable_games
from minesweeper.app.storage.library import Library
from minesweeper.features.replays import words
from minesweeper.formats.bundle import MOST_REPLAYS, Bundle, Member, is_bundle
from minesweeper.formats.files import reading_with_assumptions
from minesweeper.jobs import Job
from minesweeper.records import Origin, Record
from minesweeper.records.backup import check_backup_size, is_backup
from minesweeper.records.cards import Card, making_card
from minesweeper.records.digs import fingerprinting
from minesweeper.records.errors import OF_POSITIONS, Cause, UnreadableError, check_size
from minesweeper.records.record_text import writing_record
from minesweeper.wording.errors import explain

_REPLAYS_A_WRITE = 20
_LONGEST_FILE_NAME = 200


class Import:
    """One import, which takes in all that is dropped while it runs."""

    def __init__(self, app: App, *files: Listing) -> None:
        self.waiting = deque(files)
        self.failures: dict[str, list[str]] = {}
        """The names of the files that were not read, by the sentence that says why."""
        self._app = app
        self._added = self._known = self._played = 0
        self._has_others = self._is_whole = False
        self._ready: dict[str, tuple[str, Card]] = {}

    @property
    def report(self) -> str:
        counts = self._added, self._known, self._played, sum(map(len, self.failures.values()))
        if self._has_others and not any(counts):
            return ""  # Backups and bots have a report of their own.
        return words.report(*counts, is_whole=self._is_whole)

    async def run(self, report: OnProgress) -> None:
        """Add all that is waiting. If `DatabaseError` stops it, what was added until then stays."""
        played = PlayedGames(self._app.the(Archive), await readable_games(self._app))
        while self.waiting:
            files = await self.waiting.popleft()(MOST_REPLAYS + 1)
            if await self._app.call(hooks.TAKE_FILES, files):
                self._has_others = True
                continue
            files = await self._unbundled(files)
            for count, file in enumerate(files):
                report(count / len(files))
                await self._take(file, played)
                if len(self._ready) == _REPLAYS_A_WRITE:
                    await self._store()
            await self._store()
        self._is_whole = True

    async def _unbundled(self, files: Sequence[File]) -> list[File]:
        if len(files) > MOST_REPLAYS:
            raise UnreadableError(Cause.TOO_MANY_REPLAYS, limit=MOST_REPLAYS)
        single: list[File] = []
        for file in files:
            single += await self._members(file) if is_bundle(file.name) else [file]
        return single

    async def _members(self, file: File) -> list[File]:
        bundle = Bundle(file.size)
        try:
            while wanted := bundle.wanted:
                bundle.take(await file.read(*wanted))
        except (OSError, UnreadableError) as error:
            self._fail(file, error)
        return [_Part(file, number, each) for number, each in enumerate(bundle.members, 1)]

    async def _take(self, file: File, played: PlayedGames) -> None:
        try:
            if file.name.endswith(".jsonl") and is_backup(await file.read(0, ENOUGH_TO_TELL)):
                check_backup_size(file.size)
                self._has_others = True
                self._app.run(commands.READ_FILE, file)
                return
            check_size(file.size)
            data = await file.read(0, file.size)
            text, card = await self._app.think(_reading_replay(data, file.name))
        except (OSError, UnreadableError) as error:
            self._fail(file, error)
            return
        if card.game.id in self._ready:
            self._known += 1
        elif await played.include(card.game):
            self._played += 1
        else:
            self._ready[card.game.id] = text, card

    async def _store(self) -> None:
        ready, self._ready = self._ready, {}
        added = await self._app.the(Library).add(ready)
        self._added += added
        self._known += len(ready) - added

    def _fail(self, file: File, error: OSError | UnreadableError) -> None:
        cause = UnreadableError(Cause.BROWSER_CANNOT_READ) if isinstance(error, OSError) else error
        self.failures.setdefault(explain(cause), []).append(_plain_name(file.name))


class _Part:
    """One replay of a bundle."""

    def __init__(self, bundle: File, number: int, member: Member) -> None:
        self.name = f"{bundle.name}/{member.name.removesuffix('.evf') or number}.evf"
        self.path = self.name
        self.size, self._start, self._bundle = member.size, member.start, bundle

    async def read(self, start: int, stop: int) -> bytes:
        return await self._bundle.read(self._start + start, self._start + min(stop, self.size))


def _reading_replay(data: bytes, name: str) -> Job[tuple[str, Card]]:
    try:
        record, _ = yield from reading_with_assumptions(data, name)
    except UnreadableError as error:
        if error.cause in OF_POSITIONS:  # Any stray text is tried as one, and is not to be mended.
            raise UnreadableError(Cause.FOREIGN) from None
        raise
    if not isinstance(record, Record) or record.origin is not Origin.IMPORTED:
        raise UnreadableError(Cause.NOT_A_REPLAY)
    record = replace(record, id=(yield from fingerprinting(record)))
    card = yield from making_card(record, _plain_name(name))
    return (yield from writing_record(record)), card


def _plain_name(name: str) -> str:
    return "".join(filter(str.isprintable, name[-_LONGEST_FILE_NAME:]))
