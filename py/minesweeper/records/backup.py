"""One file with everything that a player has stored: JSON Lines, after a line that names it."""

import json
from dataclasses import dataclass, field

from minesweeper.records.errors import NewerVersionError, UnreadableError

# Ten thousand Expert games come to more than any other file may.
MAX_BACKUP_BYTES = 200_000_000
_VERSION = 1
_NAME = "minesweeper backup"
_SHELVES = ("finished", "unfinished", "damaged")


@dataclass(slots=True)
class Backup:
    """Games stay in their stored text, so that those we cannot read come through whole."""

    settings: dict[str, str] = field(default_factory=dict)
    finished: list[str] = field(default_factory=list)
    unfinished: list[str] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)


def is_backup(start: bytes) -> bool:
    return _NAME.encode() in start[:100].replace(b"\0", b"")


def write_backup(backup: Backup) -> str:
    lines = [json.dumps([shelf, text]) for shelf in _SHELVES for text in getattr(backup, shelf)]
    head = {"format": _NAME, "version": _VERSION, "lines": len(lines), "settings": backup.settings}
    return "\n".join([json.dumps(head), *lines, ""])


def read_backup(text: str) -> Backup:
    try:
        first, *lines = filter(str.strip, text.lstrip("\ufeff").replace("\r", "\n").split("\n"))
        head = json.loads(first)
        is_newer = head["version"] > _VERSION
        if not is_newer:
            backup = Backup({key: str.strip(value) for key, value in head["settings"].items()})
            for shelf, stored in map(json.loads, lines):
                getattr(backup, _SHELVES[_SHELVES.index(shelf)]).append(str.strip(stored))
            if head["lines"] != len(lines):
                raise ValueError
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise UnreadableError("the backup is cut short or damaged") from None
    if is_newer:
        raise NewerVersionError
    return backup
