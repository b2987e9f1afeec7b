"""Tells what a file or a pasted text is, and reads it."""

import codecs
from collections.abc import Callable
from urllib.parse import unquote

from minesweeper.records import links, position_text
from minesweeper.records.backup import is_backup
from minesweeper.records.errors import UnreadableError, check_size
from minesweeper.records.formats import avf, boards, evf, raw, rmv, tatham
from minesweeper.records.record import Record
from minesweeper.rules.position import Position

_BINARY: dict[str, Callable[[bytes], Record]] = {
    "avf": avf.read_avf,
    "rmv": rmv.read_rmv,
    "evf": evf.read_evf,
    "mbf": boards.read_mbf,
    "abf": boards.read_mbf,
}
_NOT_READ = {
    "mvf": "Minesweeper Clone's .mvf replays cannot be read; convert it to RAW",
    "mvr": "Minesweeper X's .mvr replays cannot be read; convert it to RAW",
    "evfs": "a .evfs bundle cannot be read; save its games as .evf files",
}
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b\x08", b"Rar!", b"7z\xbc\xaf")
_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_FOREIGN = "this is not a Minesweeper board, position, replay, game ID or link"


def read_file(data: bytes, name: str = "") -> Record | Position:
    """A replay is a record whose origin is `IMPORTED`; any other record is an unplayed board."""
    check_size(len(data))
    extension = name.rpartition(".")[2].lower() if "." in name else ""
    if extension in _NOT_READ:
        raise UnreadableError(_NOT_READ[extension])
    if not data:
        raise UnreadableError("the file is empty")
    if data.startswith(_ARCHIVES) and not boards.looks_like_mbf(data):
        raise UnreadableError("this is a compressed archive; unpack it first")
    if data.startswith(rmv.SIGNATURE):
        return rmv.read_rmv(data)
    # The formats without a signature can resemble each other, so their extension is trusted.
    if extension in _BINARY:
        return _BINARY[extension](data)
    if data.startswith(_UTF16):
        return _read_text(data.decode("utf-16", "replace").encode(), extension)
    if b"\0" not in data:
        return _read_text(data.removeprefix(codecs.BOM_UTF8), extension)
    if avf.SIGNATURE in data[-300:]:
        return avf.read_avf(data)
    if boards.looks_like_mbf(data):
        return boards.read_mbf(data)
    if data[0] <= evf.NEWEST and not extension:
        return evf.read_evf(data)
    raise UnreadableError(_FOREIGN)


def _read_text(data: bytes, extension: str) -> Record | Position:
    if is_backup(data):
        raise UnreadableError("this is a backup of many games; open it in the game's menu")
    if extension == "rawvf" or raw.BOARD_LINE.search(data):
        return raw.read_raw(data)
    if links.LINK.search(whole := data.decode("utf-8", "replace")):
        try:
            return links.read_link(whole)
        except UnreadableError:
            return links.read_link("".join(whole.split()))  # Mail wraps long lines.
    try:
        text = position_text.decode(data)
        if extension != "mine" and tatham.GAME_ID.search(unquoted := unquote(text)):
            return tatham.read_game_id(unquoted)
        if extension != "mine" and not position_text.has_header(text):
            raise UnreadableError(_FOREIGN)
        return position_text.read_position(text)
    except position_text.PositionTextError as error:
        raise UnreadableError(str(error)) from None
