"""A record as one line of JSON, the form in which games are stored. docs/storage.md has it."""

import json
import re
from collections.abc import Sequence
from datetime import date
from typing import Any

from minesweeper.records.bitmap import from_bitmap, to_bitmap
from minesweeper.records.errors import NewerVersionError, UnreadableError, checked_grid
from minesweeper.records.record import MAX_ENTRIES, Act, Entry, Origin, Record, board_of, played
from minesweeper.rules.board import Logic
from minesweeper.rules.grid import Grid
from minesweeper.rules.position import Face

VERSION = 1
_ENTRY = re.compile(r"([a-z])([0-9]{0,5})([+-][0-9]{1,11})")
_ACTS = {act.value: act for act in Act}
_ID = re.compile(r"[0-9a-f]{0,32}")
_LATEST_DATE_MS = 250_000_000_000_000  # Short of the year 10000.


def entries_text(entries: Sequence[Entry], after_ms: int = 0) -> str:
    """Each is its act's letter, its cell, and the time since the one before: `o41+0f7+850`."""
    parts = []
    for at_ms, act, cell in entries:
        parts.append(f"{act.value}{'' if cell is None else cell}{at_ms - after_ms:+}")
        after_ms = at_ms
    return "".join(parts)


def read_entries(text: str, grid: Grid) -> list[Entry]:
    if text.count("+") + text.count("-") > MAX_ENTRIES:
        raise UnreadableError(f"it has more than the limit of {MAX_ENTRIES:,} clicks")
    entries, at_ms, end = [], 0, 0
    while end < len(text):
        found = _ENTRY.match(text, end)
        if not found or found[1] not in _ACTS:
            raise UnreadableError("its list of moves is damaged")
        cell, at_ms, end = int(found[2]) if found[2] else None, at_ms + int(found[3]), found.end()
        if at_ms < 0 or (cell or 0) >= grid.area:
            raise UnreadableError("it has a move off the board, or before the start")
        entries.append(Entry(at_ms, _ACTS[found[1]], cell))
    return entries


def to_text(record: Record, *, with_moves: bool = True) -> str:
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
        "moves": entries_text(record.entries) if with_moves else "",
    }
    return json.dumps(fields, separators=(",", ":"))


def from_text(text: str) -> Record:
    try:
        return _record(json.loads(text))
    except UnreadableError:
        raise
    except (ValueError, TypeError, LookupError, RecursionError):
        raise UnreadableError("the saved game is damaged") from None


def check(record: Record) -> Record:
    """Refuse what no play could have led to."""
    if record.layout is None:
        position = played(record).position
        if not record.board.can_be_dealt or set(position.faces) - {Face.HIDDEN, Face.FLAG}:
            raise UnreadableError("it has open cells but no mines")
    elif len(record.layout.mines) != record.board.mines:
        raise UnreadableError("its mines do not match its mine count")
    elif record.start is not None and (
        not 0 <= record.start < record.board.grid.area or record.start in record.layout.mines
    ):
        raise UnreadableError("its start is on a mine or off the board")
    return record


def _record(fields: Any) -> Record:
    if _whole(fields["version"]) > VERSION:
        raise NewerVersionError
    width, height, mines = map(int, str.split(fields["board"], "x"))
    grid = checked_grid(width, height)
    if not (_ID.fullmatch(fields["id"]) and 0 <= mines < grid.area):
        raise ValueError
    return check(
        Record(
            board_of(grid, mines),
            layout=from_bitmap(grid, bytes.fromhex(fields["mines"])) if fields["mines"] else None,
            logic=Logic(fields["no_guess"]) if fields["no_guess"] else None,
            start=None if fields["start"] is None else _whole(fields["start"]),
            origin=Origin(fields["origin"]),
            entries=read_entries(str.strip(fields["moves"]), grid),
            clock_ms=_whole(fields["clock_ms"]),
            id=fields["id"],
            date_ms=_whole(fields["date_ms"]),
            day=date.fromisoformat(fields["day"]).isoformat() if fields["day"] else "",
        )
    )


def _whole(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LATEST_DATE_MS:
        raise ValueError
    return value
