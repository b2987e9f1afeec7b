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
    check_size,
    damage_as,
)

# An Expert game with its pointer's path takes about 15 kB, and a library has thousands.
MAX_BACKUP_BYTES = 2_000_000_000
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


class BackupWriter:
    """A writer of a backup's lines. The head counts them, so it is made last and put first."""

    def __init__(self) -> None:
        self.counts = dict.fromkeys(Shelf, 0)
        self.ghosts: dict[str, str] = {}

    def line(self, shelf: Shelf, text: str) -> bytes:
        self.counts[shelf] += 1
        return f"{json.dumps([shelf, text])}\n".encode()

    def head(self, settings: dict[str, str]) -> bytes:
        lines = sum(self.counts.values())
        head = {"format": _NAME, "version": _VERSION, "lines": lines, "settings": settings}
        head |= {"ghosts": self.ghosts} if self.ghosts else {}
        return f"{json.dumps(head)}\n".encode()


class BackupReader:
    """A reader of a backup in chunks of four bytes or more. `close` tells if it was whole."""

    def __init__(self) -> None:
        self.head: Head | None = None
        """The backup's first line, which is read before any game is returned."""
        self._decoder: codecs.IncrementalDecoder | None = None
        self._unended_line = ""
        self._bytes = self._games = 0

    def feed(self, chunk: bytes) -> list[tuple[Shelf, str]]:
        """Read the next chunk, and return the games whose lines it ends."""
        self._bytes += len(chunk)
        check_size(self._bytes, MAX_BACKUP_BYTES)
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
        return games


def _head(line: str) -> Head:
    head = json.loads(line.lstrip("\ufeff"))
    if head["version"] > _VERSION:
        raise NewerVersionError
    settings = {key: str.strip(value) for key, value in head["settings"].items()}
    ghosts = {name: str.strip(link) for name, link in head.get("ghosts", {}).items()}
    return Head(settings, int(head["lines"]), ghosts)
