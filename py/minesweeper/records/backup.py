"""One file with everything that a player has stored: JSON Lines, after a line that names it.

It is read and written a line at a time, as it can be larger than a tab's memory should be.
Games stay in their stored text, so that those we cannot read come through whole.
"""

import codecs
import json
from enum import StrEnum
from typing import NamedTuple

from minesweeper.records.errors import (
    MAX_FILE_BYTES,
    Cause,
    NewerVersionError,
    UnreadableError,
    damage_as,
)

# A restore's time goes by its games more than by its bytes. At these limits it takes minutes.
MAX_BACKUP_BYTES, MAX_BACKUP_GAMES = 1_000_000_000, 100_000
_VERSION = 3
_NAME = "minesweeper backup"


class Shelf(StrEnum):
    FINISHED = "finished"
    UNFINISHED = "unfinished"
    DAMAGED = "damaged"
    REPLAY = "replay"


class Head(NamedTuple):
    settings: dict[str, str]
    lines: int
    """The number of lines that follow the head."""
    ghosts: dict[str, str]
    """The link of the challenge that each unfinished game races, by the game's id."""


def is_backup(start: bytes) -> bool:
    return _NAME.encode() in start[:200].replace(b"\0", b"")[:100]


def check_backup_size(size: int, games: int = 0) -> None:
    if size > MAX_BACKUP_BYTES or games > MAX_BACKUP_GAMES:
        megabytes = MAX_BACKUP_BYTES // 1_000_000
        raise UnreadableError(Cause.BACKUP_TOO_LARGE, megabytes=megabytes, limit=MAX_BACKUP_GAMES)


class BackupWriter:
    """A writer of a backup's lines. The head counts them, so it is made last and put first."""

    def __init__(self) -> None:
        self.counts = dict.fromkeys(Shelf, 0)
        self.ghosts: dict[str, str] = {}
        self._lines = self._bytes = 0

    @property
    def is_full(self) -> bool:
        """True if the next line belongs in another file, as with the head it might pass a limit."""
        is_long = self._bytes > MAX_BACKUP_BYTES - 2 * MAX_FILE_BYTES
        return is_long or self._lines >= MAX_BACKUP_GAMES

    def line(self, shelf: Shelf, text: str) -> bytes:
        line = f"{json.dumps([shelf, text])}\n".encode()
        self.counts[shelf] += 1
        self._lines, self._bytes = self._lines + 1, self._bytes + len(line)
        return line

    def head(self, settings: dict[str, str]) -> bytes:
        head = {"format": _NAME, "version": _VERSION, "lines": self._lines, "settings": settings}
        head |= {"ghosts": self.ghosts} if self.ghosts else {}
        return f"{json.dumps(head)}\n".encode()


class BackupReader:
    """A reader of a backup in chunks of four bytes or more. `close` tells if it was whole."""

    def __init__(self) -> None:
        self.head: Head | None = None
        """The backup's first line, which is read before any game is returned."""
        self._decoder: codecs.IncrementalDecoder | None = None
        self._unended_line = ""
        self._games = 0

    def feed(self, chunk: bytes) -> list[tuple[Shelf, str]]:
        """Read the next chunk, and return the games whose lines it ends."""
        if not self._decoder:  # The first four bytes tell UTF-8, 16 and 32 apart.
            self._decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))("replace")
        lines = self._decoder.decode(chunk).replace("\r", "\n").split("\n")
        lines[0] = self._unended_line + lines[0]
        self._unended_line = lines.pop()
        if len(self._unended_line) > MAX_FILE_BYTES:  # No game is so long.
            raise UnreadableError(Cause.BACKUP_DAMAGED)
        return self._read(lines)

    def close(self) -> list[tuple[Shelf, str]]:
        """Return the last game if its line had no ending, and refuse a backup that is cut short."""
        games = self._read([self._unended_line])
        if not self.head or self.head.lines != self._games:
            raise UnreadableError(Cause.BACKUP_DAMAGED)
        return games

    def _read(self, lines: list[str]) -> list[tuple[Shelf, str]]:
        lines = list(filter(None, map(str.strip, lines)))
        with damage_as(Cause.BACKUP_DAMAGED):
            if lines and not self.head:
                self.head = _head(lines.pop(0))
            games = [(Shelf(shelf), str.strip(text)) for shelf, text in map(json.loads, lines)]
        self._games += len(games)
        if self.head and self._games > self.head.lines:
            raise UnreadableError(Cause.BACKUP_DAMAGED)
        return games


def _head(line: str) -> Head:
    head = json.loads(line.lstrip("\ufeff"))
    if head["version"] > _VERSION:
        raise NewerVersionError
    settings = {key: str.strip(value) for key, value in head["settings"].items()}
    ghosts = {name: str.strip(link) for name, link in head.get("ghosts", {}).items()}
    return Head(settings, int(head["lines"]), ghosts)
