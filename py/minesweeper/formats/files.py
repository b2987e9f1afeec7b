"""The reader of any file, which tells from its bytes and name what it is."""

import json

from minesweeper.formats import avf, boards, evf, rmv
from minesweeper.formats.posted.reading import Reading
from minesweeper.formats.texts import reading_any_text
from minesweeper.jobs import Job, finish
from minesweeper.records import Cause, Record, UnreadableError, check_size
from minesweeper.records.backup import is_backup
from minesweeper.rules import SIDES, Position

_REPLAYS = {"avf": avf.reading_avf, "rmv": rmv.reading_rmv, "evf": evf.reading_evf}
_BOARDS = ("mbf", "abf")
_NOT_READ = {"mvf": Cause.CLONE_REPLAY, "mvr": Cause.MINESWEEPER_X_REPLAY, "evfs": Cause.BUNDLE}
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b\x08", b"Rar!", b"7z\xbc\xaf")


def read_file(data: bytes, name: str = "") -> Record | Position:
    """Return what a file holds: a position, a replay (origin `IMPORTED`) or an unplayed board."""
    return finish(reading_with_assumptions(data, name)).content


def reading_with_assumptions(data: bytes, name: str = "", mines: int | None = None) -> Job[Reading]:
    """Return what a file holds and what was assumed. `mines` is the count for a grid with none."""
    check_size(len(data))
    extension = name.rpartition(".")[2].lower() if "." in name else ""
    if extension in _NOT_READ:
        raise UnreadableError(_NOT_READ[extension])
    if not data:
        raise UnreadableError(Cause.EMPTY)
    if data.startswith(_ARCHIVES) and not boards.looks_like_mbf(data):
        raise UnreadableError(Cause.ARCHIVE)
    kind = _kind(data, extension)
    if kind in _REPLAYS:
        return Reading((yield from _REPLAYS[kind](data)))
    if kind in _BOARDS:
        return Reading(boards.read_mbf(data))
    if is_backup(data):
        raise UnreadableError(Cause.IS_BACKUP)
    yield 0
    encoding = json.detect_encoding(data)  # Plain "utf-8" if the file shows none.
    try:  # Stray bytes are kept, since a title or a player's name may be in any encoding.
        text = data.decode(encoding, "surrogateescape")
    except UnicodeError:
        raise UnreadableError(Cause.FOREIGN) from None
    if "\0" in text:
        raise UnreadableError(Cause.FOREIGN)
    return (yield from reading_any_text(text, extension, mines, is_unicode=encoding != "utf-8"))


def _kind(data: bytes, extension: str) -> str:
    if data.startswith(rmv.SIGNATURE):
        return "rmv"
    if extension in _BOARDS and boards.HEX.match(data[:40].decode("latin-1")):
        return "text"
    # The formats without a signature can resemble each other, so their extension is trusted.
    if extension in _REPLAYS or extension in _BOARDS:
        return extension
    if b"\0" in data:
        if avf.SIGNATURE in data[-300:]:
            return "avf"
        if data[0] <= SIDES[-1] and boards.looks_like_mbf(data):
            return "mbf"
        if data[0] <= evf.NEWEST and not extension:
            return "evf"
    return "text"
