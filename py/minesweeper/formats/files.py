"""Tells what a file or a pasted text is, and reads it."""

from collections.abc import Callable

from minesweeper.formats import avf, boards, evf, rmv
from minesweeper.formats.posted.reading import Reading
from minesweeper.formats.texts import reading_any_text
from minesweeper.jobs import Job, finish
from minesweeper.records.backup import is_backup
from minesweeper.records.errors import Cause, UnreadableError, check_size
from minesweeper.records.record import Record
from minesweeper.records.text import decoding, states_its_encoding
from minesweeper.rules.board import SIDES
from minesweeper.rules.position import Position

_REPLAYS: dict[str, Callable[[bytes], Job[Record]]] = {
    "avf": avf.reading_avf,
    "rmv": rmv.reading_rmv,
    "evf": evf.reading_evf,
}
_BOARDS = ("mbf", "abf")
_NOT_READ = {"mvf": Cause.CLONE_REPLAY, "mvr": Cause.MINESWEEPER_X_REPLAY, "evfs": Cause.BUNDLE}
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b\x08", b"Rar!", b"7z\xbc\xaf")


def read_file(data: bytes, name: str = "") -> Record | Position:
    return finish(reading_file(data, name))


def reading_file(data: bytes, name: str = "") -> Job[Record | Position]:
    """A replay is a record whose origin is `IMPORTED`; any other record is an unplayed board."""
    return (yield from reading_with_assumptions(data, name)).content


def reading_with_assumptions(data: bytes, name: str = "", mines: int | None = None) -> Job[Reading]:
    """`mines` is the count for a grid that gives none."""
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
    try:
        text = yield from decoding(data)
    except UnreadableError:
        raise UnreadableError(Cause.FOREIGN) from None
    yield 0
    is_unicode = states_its_encoding(data)
    return (yield from reading_any_text(text, extension, mines, is_unicode=is_unicode))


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
