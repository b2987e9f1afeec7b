"""A finished game's figures for the statistics, as one short line that is quick to read."""

from functools import cache
from typing import NamedTuple

from minesweeper.jobs import Job
from minesweeper.records.errors import Cause, NewerVersionError, UnreadableError
from minesweeper.records.measures import measuring
from minesweeper.records.record import Act, Columns, Level, Origin, Record
from minesweeper.records.week import level_of
from minesweeper.rules import Status

_VERSIONS = ("1", "2", "3")  # All are read alike, and the last is written.
_LETTERS = {Level.CLASSIC: "c", Level.FAIR: "f", Level.SIMPLE: "n", Level.ANY: "n", Level.DEEP: "d"}
_LEVELS = {letter: level for level, letter in _LETTERS.items()}
_CLICKS_OF_A_RESTART = 2
_RESULTS = {Status.WON: "won", Status.LOST: "lost", Status.PLAYING: "left"}
_PRACTICE = Origin.PRACTICE.value
_NO_BEST_TIME = frozenset(["assisted", Origin.SHARED.value, _PRACTICE])


class Summary(NamedTuple):
    kind: str
    """The board, as `30x16x99` or `hex-9x9x12`, then any level: a letter, or a daily's `-tough`."""
    id: str
    result: str
    marks: str
    """The origin, then any of assisted, paused, resumed, flagless and zoneless, with commas."""
    day: str
    date_ms: int
    time_ms: int
    bbbv: int
    solved_bbbv: int
    clicks: int

    @property
    def won(self) -> bool:
        return self.result == "won"

    @property
    def counts(self) -> bool:
        return not self.marks.startswith(_PRACTICE)

    @property
    def can_be_best(self) -> bool:
        return self.result == "won" and _allow_best_time(self.marks)

    @property
    def is_zoneless(self) -> bool:
        """True if its file gave a date with no time zone, which `date_ms` holds as if in UTC."""
        return "zoneless" in self.marks

    @property
    def is_restart(self) -> bool:
        """True for a newly dealt board that was left or lost after a click or two."""
        is_short = not self.won and self.clicks <= _CLICKS_OF_A_RESTART
        return is_short and self.marks.startswith(Origin.DEALT.value)

    @property
    def line(self) -> str:
        return " ".join([_VERSIONS[-1], *map(str, self)])


@cache
def _allow_best_time(marks: str) -> bool:
    return _NO_BEST_TIME.isdisjoint(marks.split(","))


def kind_of(record: Record) -> str:
    """Return the name under which a game is counted. Simple patterns count with any logic."""
    if level := level_of(record.day):
        return f"{record.board}-{level.name.lower()}"
    return f"{record.board}{_LETTERS.get(record.level, '')}"


def split_kind(kind: str) -> tuple[str, Level]:
    """Return a kind's board, as `30x16x99`, and its level."""
    board = kind.rstrip("-abcdefghijklmnopqrstuvwxyz")
    return board, _LEVELS.get(kind.removeprefix(board), Level.ORDINARY)


def summarising(record: Record, moves: list[Columns] | None = None) -> Job[Summary]:
    """Return a record's summary. `moves` take the place of its entries."""
    measures = yield from measuring(record, moves)
    marks = {
        record.origin.value: True,
        "assisted": Act.HELP in measures.acts,
        "paused": Act.PAUSE in measures.acts,
        "resumed": Act.RESUME in measures.acts,
        "flagless": not measures.used_flags,
        "zoneless": bool(record.source and record.source.is_zoneless),
    }
    result, marked = _RESULTS[measures.status], ",".join(filter(marks.get, marks))
    when = record.day or "-", record.date_ms
    figures = measures.time_ms, measures.bbbv, measures.solved_bbbv, measures.clicks
    return Summary(kind_of(record), record.id, result, marked, *when, *figures)


def read_summary(line: str) -> Summary:
    parts = line.split(" ")
    if parts[0] not in _VERSIONS and parts[0].isdecimal() and len(parts) > 1:
        raise NewerVersionError
    try:
        _, kind, name, result, marks, day, date_ms, time_ms, bbbv, solved, clicks = parts
        numbers = int(date_ms), int(time_ms), int(bbbv), int(solved), int(clicks)
    except ValueError:
        raise UnreadableError(Cause.SAVED_GAME_DAMAGED) from None
    return Summary(kind, name, result, marks, day, *numbers)
