"""Adds many replays to the library, while the player looks on or plays."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from minesweeper.app import commands
from minesweeper.app.commands import Listing
from minesweeper.app.core import App
from minesweeper.app.opening import ENOUGH_TO_TELL
from minesweeper.app.ports import File, OnProgress
from minesweeper.app.storage.archive import Archive, PlayedGames
from minesweeper.app.storage.filing import readable_games
from minesweeper.app.storage.library import Library
from minesweeper.features.replays import words
from minesweeper.formats.bundle import MOST_REPLAYS, Bundle, Member, is_bundle
from minesweeper.formats.files import reading_file
from minesweeper.jobs import Job
from minesweeper.records.backup import MAX_BACKUP_BYTES, is_backup
from minesweeper.records.cards import Card, making_card
from minesweeper.records.digs import fingerprinting
from minesweeper.records.errors import OF_POSITIONS, Cause, UnreadableError, check_size
from minesweeper.records.record import Origin, Record
from minesweeper.records.record_text import writing_record
from minesweeper.wording.errors import explain

_REPLAYS_A_WRITE = 20
_LONGEST_FILE_NAME = 200


@dataclass(slots=True)
class Intake:
    """One import, with all that is dropped while it runs."""

    waiting: deque[Listing] = field(default_factory=deque)
    added: int = 0
    known: int = 0
    played: int = 0
    """How many were games that the player has played, which the statistics have."""
    failures: dict[str, list[str]] = field(default_factory=dict)
    """Names of files, by the sentence that says why."""
    has_backups: bool = False
    is_whole: bool = False

    @property
    def report(self) -> str:
        failed = sum(map(len, self.failures.values()))
        if self.has_backups and not (self.added or self.known or self.played or failed):
            return ""  # The backups have a report of their own.
        return words.report(self.added, self.known, self.played, failed, is_whole=self.is_whole)


class Importer:
    def __init__(self, app: App, intake: Intake) -> None:
        self._app, self._intake, self._think = app, intake, app.think
        self._played = PlayedGames(app.the(Archive), ())
        self._ready: dict[str, tuple[str, Card]] = {}

    async def run(self, report: OnProgress) -> None:
        """May raise `DatabaseError`. What was added until then stays."""
        self._played = PlayedGames(self._app.the(Archive), await readable_games(self._app))
        while self._intake.waiting:
            files = await self._unbundled(await self._intake.waiting.popleft()(MOST_REPLAYS + 1))
            for count, file in enumerate(files):
                report(count / len(files))
                await self._take(file)
                if len(self._ready) == _REPLAYS_A_WRITE:
                    await self._store()
            await self._store()
        self._intake.is_whole = True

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

    async def _take(self, file: File) -> None:
        try:
            if file.name.endswith(".jsonl") and is_backup(await file.read(0, ENOUGH_TO_TELL)):
                check_size(file.size, MAX_BACKUP_BYTES)
                self._intake.has_backups = True
                self._app.run(commands.READ_FILE, file)
                return
            check_size(file.size)
            data = await file.read(0, file.size)
            text, card = await self._think(_reading_replay(data, file.name))
        except (OSError, UnreadableError) as error:
            self._fail(file, error)
            return
        if card.game.id in self._ready:
            self._intake.known += 1
        elif await self._played.include(card.game):
            self._intake.played += 1
        else:
            self._ready[card.game.id] = text, card

    async def _store(self) -> None:
        ready, self._ready = self._ready, {}
        added = await self._app.the(Library).add(ready)
        self._intake.added += added
        self._intake.known += len(ready) - added

    def _fail(self, file: File, error: OSError | UnreadableError) -> None:
        cause = UnreadableError(Cause.BROWSER_CANNOT_READ) if isinstance(error, OSError) else error
        self._intake.failures.setdefault(explain(cause), []).append(_plain_name(file.name))


class _Part:
    """One replay of a bundle."""

    def __init__(self, bundle: File, number: int, member: Member) -> None:
        self.name = f"{bundle.name}/{member.name.removesuffix('.evf') or number}.evf"
        self.size, self._start, self._bundle = member.size, member.start, bundle

    async def read(self, start: int, stop: int) -> bytes:
        return await self._bundle.read(self._start + start, self._start + min(stop, self.size))


def _reading_replay(data: bytes, name: str) -> Job[tuple[str, Card]]:
    try:
        record = yield from reading_file(data, name)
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
