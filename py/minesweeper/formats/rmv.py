"""Viennasweeper's replays, versions 1 and 2."""

import struct
from itertools import chain

from minesweeper.formats.binary import Fields, layout_at
from minesweeper.formats.mouse_events import BUTTON_EVENTS, Events, replaying, rules_of
from minesweeper.jobs import Job
from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.records.names import sign
from minesweeper.records.record import Record, Source

SIGNATURE = b"*rmv"
_COMMON = ("program", "player", "board", "flags", "properties")
_SECTIONS = {
    1: ("result", *_COMMON, "events", "checksum"),
    2: (*_COMMON, "extensions", "events", "checksum"),
}
_BOARD_IN_WINDOW = (12, 56)  # Version 1 measures from the window's corner.
_NEW_LOOKS = {*range(9, 15), *range(18, 28)}
_ENDS = (15, 16, 17)
_SMALL_MOVE = 28
_TIME_AND_PLACE = {1: struct.Struct(">BHxHH"), 2: struct.Struct(">BHxhh")}


def reading_rmv(data: bytes) -> Job[Record]:
    fields = Fields(data)
    if fields.take(4) != SIGNATURE:
        raise UnreadableError(Cause.NOT_RMV)
    version = fields.number(2)
    if version not in _SECTIONS:
        raise UnreadableError(Cause.UNKNOWN_RMV_VERSION, version=version)
    fields.take(4 if version == 1 else 6)  # With the file's size, which real files get wrong.
    lengths = {name: fields.number(4 if name == "events" else 2) for name in _SECTIONS[version]}
    sections = {name: Fields(fields.take(length)) for name, length in lengths.items()}

    board, properties, player = sections["board"], sections["properties"], sections["player"]
    began_ms = 1000 * board.number(4)
    grid = checked_grid(board.number(), board.number())
    layout = layout_at(grid, board.pairs(board.number(2)))
    question_marks, _, mode, _ = properties.take(4)
    rules = rules_of(mode)._replace(question_marks=question_marks == 1)
    size = properties.take(3)[2] if version == 2 else 16
    flags = sections["flags"].pairs(sections["flags"].number(2)) if lengths["flags"] else []
    flagging = ((0, "pf", x * size, y * size) for x, y in flags)
    first_press = (0, "lc", 0, 0)  # It is not recorded.
    is_utf8 = version == 2 or properties.data[4:5] == b"\1"
    name = player.take(player.number()) if player.number(2) else b""
    events: Events = chain(flagging, [first_press], _events(sections["events"], version))
    record = yield from replaying(layout, events, rules, cell_size=size, began_ms=began_ms)
    return sign(record, Source("Viennasweeper", mode), name, is_utf8=is_utf8)


def _events(fields: Fields, version: int) -> Events:
    left, top = _BOARD_IN_WINDOW if version == 1 else (0, 0)
    at_ms = x = y = 0
    while (code := fields.number()) not in _ENDS:
        yield from fields.progress()
        if 1 <= code <= len(BUTTON_EVENTS):
            high, low, x, y = fields.unpack(_TIME_AND_PLACE[version])
            at_ms = high << 16 | low
            yield at_ms, BUTTON_EVENTS[code - 1], x - left, y - top
        elif code == _SMALL_MOVE and version == 2:
            wait_ms, halves = fields.take(2)
            across, down = ((half ^ 8) - 8 for half in divmod(halves, 16))  # Four signed bits.
            at_ms, x, y = at_ms + wait_ms, x + across, y + down
            yield at_ms, "mv", x, y
        elif code in _NEW_LOOKS:
            fields.take(2)
        elif code == 0 and version == 1:
            fields.take(4)
        else:
            raise UnreadableError(Cause.UNKNOWN_EVENT, code=code)
