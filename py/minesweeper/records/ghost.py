"""A game to race: how much of the board it had cleared at each moment, and never which cells."""

import struct
import zlib
from bisect import bisect_right
from operator import attrgetter
from typing import NamedTuple

from minesweeper.jobs import Job
from minesweeper.records.digs import finding_digs
from minesweeper.records.errors import Cause, UnreadableError
from minesweeper.records.playback import Playback
from minesweeper.records.record import LONGEST_NAME, Origin, Record
from minesweeper.records.summary import summarising

_SPANS = 64
# Result, marks, time, clicks, solved 3BV, and the cells that were open at each moment.
_FIGURES = struct.Struct(f">BBIIH{_SPANS + 1}H")
_FINGERPRINT_BYTES = 4
_LONGEST_MS = 0xFFFF_FFFF
_RESULTS = ("left", "won", "lost")
_MARKS = ("practice", "assisted", "paused", "resumed")


class Ghost(NamedTuple):
    name: str
    result: str
    marks: tuple[str, ...]
    """The marks of the game's summary that make a good time easier to get."""
    time_ms: int
    clicks: int
    solved_bbbv: int
    cleared: tuple[int, ...]
    """The number of open cells at even steps of time, from the first move to the last."""
    answers: bytes = b""
    """In a reply, the `fingerprint` of the ghost that this game raced."""

    @property
    def won(self) -> bool:
        return self.result == "won"

    def cleared_at(self, at_ms: float) -> float:
        """Return how many cells were open at `at_ms`, smoothed so that no jump shows an opening."""
        if at_ms >= self.time_ms:
            return self.cleared[-1]
        span, within = divmod(_SPANS * at_ms / self.time_ms, 1)
        before, after = self.cleared[int(span) : int(span) + 2]
        return before + (after - before) * within

    def called(self, name: str) -> "Ghost":
        return self._replace(name="".join(filter(str.isprintable, name[:LONGEST_NAME])).strip())


def making_ghost(record: Record) -> Job[Ghost]:
    game = yield from summarising(record)
    digs = yield from finding_digs((yield from Playback.building(record)))
    time_ms = min(game.time_ms, _LONGEST_MS)
    counts = [0, *(dig.cleared for dig in digs)]
    moments = (time_ms * span // _SPANS for span in range(_SPANS))
    cleared = (counts[bisect_right(digs, at_ms, key=attrgetter("at_ms"))] for at_ms in moments)
    marks = tuple(mark for mark in _MARKS if mark in game.marks.split(","))
    figures = time_ms, game.clicks, game.solved_bbbv, (*cleared, counts[-1])
    return Ghost("", game.result, marks, *figures).called(record.player)


def making_course(record: Record) -> Job[Record]:
    """Return the game's board unplayed, starting where the game did if that was safe."""
    course = Record(record.board, record.layout, record.logic, record.start, Origin.SHARED)
    course.is_fair = record.is_fair
    digs = yield from finding_digs((yield from Playback.building(record)))
    if digs and digs[0].cleared and not record.logic:
        course.start = digs[0].cell
    return course


def fingerprint(ghost: Ghost) -> bytes:
    """Return a few bytes that tell this game from others on its board, whatever its name."""
    return zlib.crc32(pack_ghost(ghost._replace(name="", answers=b""))).to_bytes(_FINGERPRINT_BYTES)


def pack_ghost(ghost: Ghost) -> bytes:
    marks = sum(1 << _MARKS.index(mark) for mark in ghost.marks)
    figures = _RESULTS.index(ghost.result), marks, ghost.time_ms, ghost.clicks, ghost.solved_bbbv
    return ghost.answers + _FIGURES.pack(*figures, *ghost.cleared) + ghost.name.encode()


def unpack_ghost(data: bytes, safe_cells: int, *, is_reply: bool) -> Ghost:
    answers = data[:_FINGERPRINT_BYTES] if is_reply else b""
    data = data[len(answers) :]
    try:
        result, bits, time_ms, clicks, solved, *cleared = _FIGURES.unpack_from(data)
        marks = tuple(mark for bit, mark in enumerate(_MARKS) if bits >> bit & 1)
        ghost = Ghost("", _RESULTS[result], marks, time_ms, clicks, solved, tuple(cleared), answers)
        name = data[_FIGURES.size :].decode()
    except (struct.error, IndexError, UnicodeError):
        raise UnreadableError(Cause.LINK_DAMAGED) from None
    counts = [*cleared, safe_cells]
    if counts != sorted(counts) or ghost.won != (cleared[-1] == safe_cells):
        raise UnreadableError(Cause.LINK_DAMAGED)
    return ghost.called(name)
