"""Minesweeper Arbiter's replays."""

import re
import struct

from minesweeper.formats.binary import Fields, layout_at
from minesweeper.formats.dates import read_date
from minesweeper.formats.mouse_events import Events, Rules, replaying
from minesweeper.jobs import BATCH, Job
from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.records.names import sign
from minesweeper.records.record import Record, Source

SIGNATURE = b"Minesweeper Arbiter"
_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_QUESTION_MARKS_ON = 17
_INFO = re.compile(rb"\[[0-3]\|")  # The filler before it can hold a lone bracket.
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
_EVENT = struct.Struct("8B")
_LONGEST_FILLER = 200_000
_CHECKSUM_BYTES = 17
_NAMES = {1: "mv", 3: "lc", 9: "rc", 33: "mc", 11: "sc"}
_NAMES |= {5: "lr", 21: "lr", 17: "rr", 145: "rr", 65: "mr", 193: "mr"}


def reading_avf(data: bytes) -> Job[Record]:
    fields = Fields(data)
    level = fields.take(6)[5]
    if level == _CUSTOM:
        width, height, mines = fields.number() + 1, fields.number() + 1, fields.number(2)
    elif level in _LEVELS:
        width, height, mines = _LEVELS[level]
    else:
        raise UnreadableError(Cause.NOT_AVF)
    grid = checked_grid(width, height)
    layout = layout_at(grid, [(column - 1, row - 1) for row, column in fields.pairs(mines)])
    _skip_to(_INFO, fields)
    question_marks = data[fields.offset - 2] == _QUESTION_MARKS_ON
    began_ms, _ = read_date(fields.until(b"]").decode("latin-1"))
    _skip_to(_FIRST_EVENT, fields)
    record = yield from replaying(layout, _events(fields), Rules(question_marks), began_ms=began_ms)
    fields.until(b"cs=")
    fields.take(_CHECKSUM_BYTES)
    lines = fields.until(SIGNATURE).rsplit(b"\r", 2)
    source = Source("Arbiter", is_zoneless=bool(record.date_ms))
    return sign(record, source, lines[-2] if len(lines) > 1 else b"", is_utf8=False)


def _skip_to(pattern: re.Pattern[bytes], fields: Fields) -> None:
    found = pattern.search(fields.data, fields.offset, fields.offset + _LONGEST_FILLER)
    if not found:
        raise UnreadableError(Cause.CUT_SHORT)
    fields.offset = found.start()


def _events(fields: Fields) -> Events:
    while True:
        yield from fields.progress()
        count = min(max(1, (len(fields.data) - fields.offset) // _EVENT.size), BATCH)
        start, events = fields.offset, _EVENT.iter_unpack(fields.take(count * _EVENT.size))
        for read, (kind, x_high, low, x_low, hundredths, y_high, high, y_low) in enumerate(events):
            if not (seconds := high << 8 | low):
                fields.offset = start + (read + 1) * _EVENT.size
                return
            if kind not in _NAMES:
                raise UnreadableError(Cause.UNKNOWN_EVENT, code=kind)
            at_ms = 1000 * (seconds - 1) + 10 * hundredths
            yield at_ms, _NAMES[kind], x_high << 8 | x_low, y_high << 8 | y_low
