"""Tells what a file or a pasted text is, and reads it."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from minesweeper.jobs import Job, finish
from minesweeper.records import links, position_text
from minesweeper.records.backup import is_backup
from minesweeper.records.errors import Cause, UnreadableError, check_size
from minesweeper.records.formats import avf, boards, evf, raw, rmv, tatham
from minesweeper.records.record import Record
from minesweeper.records.text import decoding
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
_ADDRESS = re.compile(r"https?://(\S*)", re.IGNORECASE)
_GAME_NUMBER = re.compile(r"minesweeper\.online/(?:\w+/)?game/\d")
# A game ID lies within so many characters: the largest has 10,000 digits.
_START = 60_000


def read_file(data: bytes, name: str = "") -> Record | Position:
    return finish(reading_file(data, name))


def reading_file(data: bytes, name: str = "") -> Job[Record | Position]:
    """A replay is a record whose origin is `IMPORTED`; any other record is an unplayed board."""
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
        return (yield from _REPLAYS[kind](data))
    if kind in _BOARDS:
        return boards.read_mbf(data)
    if is_backup(data):
        raise UnreadableError(Cause.IS_BACKUP)
    try:
        text = yield from decoding(data)
    except UnreadableError:
        raise UnreadableError(Cause.FOREIGN) from None
    yield 0
    return (yield from _reading_text(text, extension))


def is_link_or_game_id(text: str) -> bool:
    return bool(
        links.LINK.search(text) or _ADDRESS.match(text) or tatham.GAME_ID.match(unquote(text))
    )


def _kind(data: bytes, extension: str) -> str:
    if data.startswith(rmv.SIGNATURE):
        return "rmv"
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


def _reading_text(text: str, extension: str) -> Job[Record | Position]:
    if extension == "rawvf" or raw.find_board_line(text):
        return (yield from raw.reading_raw(text))
    if links.LINK.search(text, 0, position_text.MAX_BYTES):
        return (yield from links.reading_link(text))
    if extension == "mine":
        return (yield from position_text.reading_position(text))
    start = unquote(text[:_START])
    if tatham.GAME_ID.search(start):
        try:
            return tatham.read_game_id(start)
        except UnreadableError:
            if not position_text.resembles_position(start):  # A title can look like an ID.
                raise
    elif not position_text.resembles_position(start):
        raise UnreadableError(_why_foreign(start))
    return (yield from position_text.reading_position(text))


def _why_foreign(text: str) -> Cause:
    if not (address := _ADDRESS.search(text)):
        return Cause.FOREIGN
    return Cause.ONLY_A_GAME_NUMBER if _GAME_NUMBER.search(address[1]) else Cause.FOREIGN_LINK
