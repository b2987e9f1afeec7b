"""A board or a whole game in a link's fragment, which never reaches a server."""

import base64
import re
import struct
import zlib
from datetime import date

from minesweeper.records.bitmap import bitmap_size, from_bitmap, to_bitmap
from minesweeper.records.daily import daily_board
from minesweeper.records.errors import (
    MAX_FILE_BYTES,
    NewerVersionError,
    UnreadableError,
    check_size,
    checked_grid,
)
from minesweeper.records.record import Origin, Record, board_record
from minesweeper.records.record_text import check, entries_text, read_entries
from minesweeper.rules.board import Logic

LINK = re.compile(r"#(board|replay|daily)=([\w%-]*)", re.ASCII)
_VERSION = 1
_HEAD = struct.Struct(">BBBBH")  # Version, width, height, logic, start.
_LOGICS = (None, Logic.SIMPLE, Logic.ANY)
_NO_START = 0xFFFF
_DAMAGED = "the link is cut short or damaged"


def board_link(record: Record) -> str:
    return f"#board={_pack(record, '')}"


def replay_link(record: Record) -> str:
    return f"#replay={_pack(record, entries_text(record.entries))}"


def daily_link(day: str) -> str:
    return f"#daily={day}"


def read_link(text: str) -> Record:
    """`text` holds a link, such as a whole address."""
    found = LINK.search(text)
    if not found:
        raise UnreadableError("this link holds no board or replay")
    kind, payload = found.groups()
    check_size(len(payload))
    if kind == "daily":
        try:
            return daily_board(date.fromisoformat(payload))
        except ValueError:
            raise UnreadableError("the link's date is not one like 2026-12-25") from None
    data = _unpack(payload)
    if data[:1] > bytes([_VERSION]):
        raise NewerVersionError
    if len(data) < _HEAD.size or data[0] != _VERSION or data[3] >= len(_LOGICS):
        raise UnreadableError(_DAMAGED)
    _, width, height, logic, start = _HEAD.unpack_from(data)
    grid = checked_grid(width, height)
    end = _HEAD.size + bitmap_size(grid)
    layout = from_bitmap(grid, data[_HEAD.size : end])
    record = board_record(layout, None if start == _NO_START else start, _LOGICS[logic])
    if kind == "replay":
        record.origin = Origin.IMPORTED
        record.entries = read_entries(data[end:].decode("latin-1"), grid)
        record.clock_ms = record.entries[-1].at_ms if record.entries else 0
    return check(record)


def _pack(record: Record, moves: str) -> str:
    if record.layout is None:
        raise ValueError("a board has no mines until its first cell is opened")
    start = _NO_START if record.start is None else record.start
    board, logic = record.board, _LOGICS.index(record.logic)
    head = _HEAD.pack(_VERSION, board.width, board.height, logic, start)
    packed = zlib.compress(head + to_bitmap(record.layout) + moves.encode(), 9)
    return base64.urlsafe_b64encode(packed).rstrip(b"=").decode()


def _unpack(payload: str) -> bytes:
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(payload + "=="), MAX_FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise UnreadableError(_DAMAGED) from None
    check_size(len(data))
    if not stream.eof:
        raise UnreadableError(_DAMAGED)
    return data
