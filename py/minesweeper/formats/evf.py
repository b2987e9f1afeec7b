"""Metasweeper's replays, versions 0 to 4."""

import struct

from minesweeper.formats.binary import Fields
from minesweeper.formats.mouse_events import BUTTON_EVENTS, Events, Rules, replaying, rules_of
from minesweeper.formats.raw import THIS_PROGRAM
from minesweeper.jobs import Job
from minesweeper.records.bitmap import bitmap_size, from_bitmap
from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.records.names import read_name, sign
from minesweeper.records.record import Record, Source

NEWEST = 4
_NAMES = dict(enumerate([*BUTTON_EVENTS, "pf", "cc", "l", "r", "m"], 1))
FAIR_MODE = 7
"""Metasweeper’s “weak no guess”, whose rule is the Fair one."""
IS_CONVERTED = 0x08
# Before version 4, a file converted from one of these holds the name in the original's bytes.
# The last two are how Minesweeper Clone's versions begin.
_OLDER_PROGRAMS = (b"Arbiter", b"Viennasweeper", b"0.9", b"200")
PAUSE = 255
_CHANGES = struct.Struct(">Bhh")
_TIME_AND_PLACE = struct.Struct(">BHHH")
# What follows the time of the events that are not the mouse's.
_SKIPPED_BYTES = {81: 0, 82: 0, 83: 0, 99: 0, 200: 10, 201: 2} | dict.fromkeys(range(100, 122), 2)
_TEXT_MEASURE = 201


def reading_evf(data: bytes) -> Job[Record]:
    fields = Fields(data)
    version, summary = fields.take(2)
    if version > NEWEST:
        raise UnreadableError(Cause.NOT_EVF, newest=NEWEST)
    fields.take(1 if version >= 3 else 0)
    height, width = fields.take(2)
    grid, mines, size = checked_grid(width, height), fields.number(2), fields.number()
    mode, is_fair = fields.number(2), False
    fields.take(8 if version == NEWEST else 5)  # The stated 3BV and time, and lately the country.
    if version == NEWEST:
        began_us, _ = fields.number(8), fields.take(8)
        program, *others, player, _, _ = _texts(fields, 6 if summary & IS_CONVERTED else 4)
        # Another program may decide otherwise which guesses are forced.
        is_fair = mode == FAIR_MODE and THIS_PROGRAM.encode() in (program, *others)
        fields.take(fields.number(2))
    else:
        program, player, _, _, began, *_ = _texts(fields, 8 if version >= 2 else 7)
        began_us = int(began) if began.isdigit() and len(began) < 20 else 0
    rules = Rules(classic_start=False) if is_fair else rules_of(mode)
    layout = from_bitmap(grid, fields.take(bitmap_size(grid)))
    if len(layout.mines) != mines:
        raise UnreadableError(Cause.WRONG_MINE_COUNT, stated=mines, found=len(layout.mines))
    events = _relative_events(fields) if version == NEWEST else _absolute_events(fields)
    record = yield from replaying(layout, events, rules, cell_size=size, began_ms=began_us // 1000)
    record.is_fair = is_fair
    is_utf8 = version == NEWEST or not program.startswith(_OLDER_PROGRAMS)
    return sign(record, Source(read_name(program, "utf-8"), mode), player, is_utf8=is_utf8)


def _texts(fields: Fields, count: int) -> list[bytes]:
    return [fields.until(b"\0") for _ in range(count)]


def _name(code: int) -> str:
    if code not in _NAMES:
        raise UnreadableError(Cause.UNKNOWN_EVENT, code=code)
    return _NAMES[code]


def _absolute_events(fields: Fields) -> Events:
    while (code := fields.number()) not in (0, 255):
        yield from fields.progress()
        high, low, x, y = fields.unpack(_TIME_AND_PLACE)
        yield high << 16 | low, _name(code), x, y
    fields.take(32 if code == 0 else 0)


def _relative_events(fields: Fields) -> Events:
    for _ in range(fields.number(2)):  # The names of measures.
        yield from fields.progress()
        fields.until(b"\0")
    at_ms = x = y = 0
    while code := fields.number():
        yield from fields.progress()
        if code == PAUSE:
            at_ms += fields.number(2)
        elif code in _SKIPPED_BYTES:
            at_ms += fields.number()
            fields.take(_SKIPPED_BYTES[code])
            _texts(fields, code == _TEXT_MEASURE)
        else:
            wait_ms, across, down = fields.unpack(_CHANGES)
            at_ms, x, y = at_ms + wait_ms, x + across, y + down
            yield at_ms, _name(code), x, y
    fields.take(fields.number(2))
