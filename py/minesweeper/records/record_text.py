"""A record as one line of JSON, as games are stored. See docs/contributors/storage.md."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import accumulate, repeat
from typing import Any

from minesweeper.jobs import BATCH, Job, batches, finish
from minesweeper.records.bitmap import from_bitmap, to_bitmap
from minesweeper.records.errors import (
    Cause,
    NewerVersionError,
    UnreadableError,
    checked_grid,
    damage_as,
)
from minesweeper.records.record import (
    LONGEST_NAME,
    LONGEST_NAME_BYTES,
    MAX_ENTRIES,
    Act,
    Columns,
    Entry,
    Origin,
    Record,
    Source,
    playing,
)
from minesweeper.rules import Board, Face, Grid, Logic

VERSION = 3
_ACTS = {act.value: act for act in Act}
_LETTERS = "".join(Act).encode()
_ENTRIES = re.compile(b"(?:[%b][0-9]{0,5}[+-][0-9]{1,11}){1,%d}" % (_LETTERS, BATCH))
_TO_SPACES = bytes.maketrans(_LETTERS + b"+", b" " * (len(_LETTERS) + 1))
_LONGEST_ENTRY = 18
_ID = re.compile(r"[0-9a-f]{0,32}")
_LONGEST_PATH = 250_000
_SOURCE_KEYS = ("program", "mode", "zoneless")
_LATEST_DATE_MS = 250_000_000_000_000  # Short of the year 10000.


def entries_text(entries: Sequence[Entry], after_ms: int = 0) -> str:
    """Return each entry as its letter, its cell and the time since the last: `o41+0f7+850`."""
    parts = []
    for at_ms, act, cell in entries:
        parts.append(f"{act}{'' if cell is None else cell}{at_ms - after_ms:+}")
        after_ms = at_ms
    return "".join(parts)


def writing_entries(entries: Sequence[Entry]) -> Job[str]:
    pieces, after_ms = [], 0
    for done, batch in batches(entries):
        yield done
        pieces.append(entries_text(batch, after_ms))
        after_ms = batch[-1].at_ms
    return "".join(pieces)


def reading_entries(text: str, grid: Grid) -> Job[list[Entry]]:
    return (yield from _making_entries((yield from _reading_columns(text, grid))))


def _reading_columns(text: str, grid: Grid) -> Job[list[Columns]]:
    """Return the entries in batches. Each is cut up whole, which keeps the loops out of Python."""
    if len(text) > _LONGEST_ENTRY * MAX_ENTRIES or sum(map(text.count, "+-")) > MAX_ENTRIES:
        raise UnreadableError(Cause.TOO_MANY_CLICKS, limit=MAX_ENTRIES)
    data, read, end = text.encode("ascii", "replace"), list[Columns](), 0
    while end < len(data):
        yield end / len(data) / 2
        if not (found := _ENTRIES.match(data, end)):
            raise UnreadableError(Cause.MOVES_DAMAGED)
        batch, end = found[0], found.end()
        figures = batch.translate(_TO_SPACES).replace(b"-", b" -").split(b" ")
        cells = [int(cell) if cell else None for cell in figures[1::2]]
        _, *times = accumulate(map(int, figures[2::2]), initial=read[-1].times[-1] if read else 0)
        if (b"-" in batch and min(times) < 0) or max(filter(None, cells), default=0) >= grid.area:
            raise UnreadableError(Cause.IMPOSSIBLE_MOVE)
        read.append(Columns(times, batch.translate(None, b"+-0123456789").decode(), cells))
    return read


def _making_entries(moves: list[Columns]) -> Job[list[Entry]]:
    entries: list[Entry] = []
    for number, (times, letters, cells) in enumerate(moves):
        yield (1 + number / len(moves)) / 2
        fields = zip(times, map(_ACTS.get, letters), cells, strict=True)
        entries += map(tuple.__new__, repeat(Entry), fields)  # As `Entry._make`, but twice as fast.
    return entries


def to_text(record: Record, *, with_moves: bool = True) -> str:
    return finish(writing_record(record)) if with_moves else _text(record, "")


def writing_record(record: Record) -> Job[str]:
    return _text(record, (yield from writing_entries(record.entries)))


def _text(record: Record, moves: str) -> str:
    optional = {
        "classic": record.is_classic,
        "fair": record.is_fair,
        "player": "" if record.name_bytes else record.player,
        "path": record.path,
        "name_bytes": record.name_bytes.hex(),
        "source": record.source and dict(zip(_SOURCE_KEYS, record.source, strict=True)),
    }
    fields = {
        "version": VERSION,
        "id": record.id,
        "board": str(record.board),
        "mines": record.layout and to_bitmap(record.layout).hex(),
        "no_guess": record.logic and record.logic.value,
        "start": record.start,
        "origin": record.origin.value,
        "day": record.day,
        "date_ms": record.date_ms,
        "clock_ms": record.clock_ms,
        "moves": moves,
    }
    fields |= {key: value for key, value in optional.items() if value}
    return json.dumps(fields, separators=(",", ":"))


def from_text(text: str) -> Record:
    return finish(reading_record(text))


def reading_record(text: str) -> Job[Record]:
    """Return the record that `text` stores, in any version so far, or raise `UnreadableError`."""
    record, moves = yield from reading_apart(text)
    record.entries = yield from _making_entries(moves)
    return record


def reading_apart(text: str) -> Job[tuple[Record, list[Columns]]]:
    """Do as `reading_record` does, but return the entries in batches, beside a record with none."""
    with damage_as(Cause.SAVED_GAME_DAMAGED):
        return (yield from _reading_fields(json.loads(text)))


def check(record: Record) -> Record:
    """Return the record, or refuse it if no deal could have led to its board."""
    if record.layout is None:
        if not record.board.can_be_dealt:
            raise UnreadableError(Cause.OPEN_BEFORE_DEAL)
    elif len(record.layout.mines) != record.board.mines:
        found = len(record.layout.mines)
        raise UnreadableError(Cause.WRONG_MINE_COUNT, stated=record.board.mines, found=found)
    elif record.start is not None and (
        not 0 <= record.start < record.board.grid.area or record.start in record.layout.mines
    ):
        raise UnreadableError(Cause.IMPOSSIBLE_START)
    return record


def _reading_fields(fields: Any) -> Job[tuple[Record, list[Columns]]]:
    if _whole(fields["version"]) > VERSION:
        raise NewerVersionError
    board = Board.parse(fields["board"], is_checked=False)
    grid = checked_grid(board.width, board.height, board.shape)
    if not (_ID.fullmatch(fields["id"]) and board.mines < grid.area):
        raise ValueError
    record = Record(
        board,
        layout=from_bitmap(grid, bytes.fromhex(fields["mines"])) if fields["mines"] else None,
        logic=Logic(fields["no_guess"]) if fields["no_guess"] else None,
        start=None if fields["start"] is None else _whole(fields["start"]),
        origin=Origin(fields["origin"]),
        clock_ms=_whole(fields["clock_ms"]),
        id=fields["id"],
        date_ms=_whole(fields["date_ms"]),
        day=date.fromisoformat(fields["day"]).isoformat() if fields["day"] else "",
        player=_short_text(fields.get("player", ""), LONGEST_NAME),
        is_classic=fields.get("classic") is True,
        is_fair=fields.get("fair") is True,
        path=_short_text(fields.get("path", ""), _LONGEST_PATH),
        name_bytes=bytes.fromhex(fields.get("name_bytes", ""))[:LONGEST_NAME_BYTES],
        source=_source(fields["source"]) if "source" in fields else None,
    )
    moves = yield from _reading_columns(str.strip(fields["moves"]), grid)
    if record.is_fair and record.logic:
        raise ValueError
    check(record)
    if record.layout is None:
        game = yield from playing(replace(record, entries=(yield from _making_entries(moves))))
        if set(game.position.faces) - {Face.HIDDEN, Face.FLAG}:
            raise UnreadableError(Cause.OPEN_BEFORE_DEAL)
    return record, moves


def _source(fields: Any) -> Source:
    program, mode, is_zoneless = (fields[key] for key in _SOURCE_KEYS)
    if mode is not None and _whole(mode) > 0xFFFF:
        raise ValueError
    return Source(_short_text(program, LONGEST_NAME), mode, is_zoneless is True)


def _short_text(value: str, longest: int) -> str:
    if not str.isprintable(value) or len(value) > longest:
        raise ValueError
    return value


def _whole(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LATEST_DATE_MS:
        raise ValueError
    return value
