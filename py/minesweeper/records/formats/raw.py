"""RAW replays: the text form that several programs write."""

import re
from collections.abc import Iterable, Iterator

from minesweeper.records.bitmap import checked_layout
from minesweeper.records.errors import UnreadableError, checked_grid
from minesweeper.records.formats.mouse_events import BUTTON_EVENTS, MouseEvent, replay
from minesweeper.records.record import Record

BOARD_LINE = re.compile(rb"(?:^|[\r\n])[ \t]{0,99}board:[ \t]{0,99}(?:[\r\n]|$)", re.IGNORECASE)
_TIME_AND_NAME = re.compile(rb"(-?)(\d{1,7})[.,](\d{1,9})\s+(\w+)")
_PIXELS = re.compile(rb"\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)")
_NAMES = {name.encode(): name for name in (*BUTTON_EVENTS, "sc", "mt")}
_OTHER_RULES = ("Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")


def read_raw(data: bytes) -> Record:
    """Bytes, because only the player's name needs decoding, and its encoding is a guess."""
    board_line = BOARD_LINE.search(data)
    if not board_line:
        raise UnreadableError("it has no “Board:” line, so it is cut short or not a RAW replay")
    pairs = (line.partition(b":") for line in data[: board_line.start()].splitlines())
    header = {key.strip().lower().decode("latin-1"): value.strip() for key, _, value in pairs}
    _check_rules(header)
    grid = checked_grid(_number(header, "Width"), _number(header, "Height"))
    lines = list(filter(None, map(bytes.strip, data[board_line.end() :].splitlines())))
    rows = lines[: grid.height]
    if len(rows) < grid.height or any(len(row) != grid.width or row.strip(b"*0") for row in rows):
        raise UnreadableError(f"its board is not {grid.height} rows of {grid.width} times * or 0")
    mines = [cell for cell, symbol in enumerate(b"".join(rows)) if symbol == ord("*")]
    if len(mines) != (stated := _number(header, "Mines")):
        raise UnreadableError(f"it says {stated} mines, but its board has {len(mines)}")
    return replay(
        checked_layout(grid, mines),
        _events(lines[grid.height :]),
        cell_size=_number(header, "SquareSize") if "squaresize" in header else 16,
        question_marks=_is_on(header, "Marks") or _is_on(header, "QuestionMarks"),
        left_chords=_is_on(header, "SuperClick"),
        player=header.get("player", b""),
    )


def _is_on(header: dict[str, bytes], key: str) -> bool:
    return header.get(key.lower(), b"").lower() not in (b"", b"off", b"0", b"no", b"false")


def _number(header: dict[str, bytes], key: str) -> int:
    value = header.get(key.lower(), b"")
    if not (value.isdigit() and len(value) < 10):
        raise UnreadableError(f"its header has no whole number for “{key}”")
    return int(value)


def _check_rules(header: dict[str, bytes]) -> None:
    others = [rule for rule in _OTHER_RULES if _is_on(header, rule)]
    if header.get("level", b"").lower() == b"marathon":
        others.append("Marathon")
    if others:
        raise UnreadableError(f"it was played by other rules ({others[0]})")


def _events(lines: Iterable[bytes]) -> Iterator[MouseEvent]:
    for line in lines:
        if line.lower() == b"board:":
            raise UnreadableError("it holds several rounds, and only single games can be read")
        start = _TIME_AND_NAME.match(line)
        if not start or not (name := _NAMES.get(start[4].lower())):
            continue
        pixels = _PIXELS.search(line, start.end(), start.end() + 200)
        if not pixels and name != "mt":
            raise UnreadableError("it has a mouse event that is cut short")
        at_ms = 1000 * int(start[2]) + int(start[3].ljust(3, b"0")[:3])
        x, y = map(int, pixels.groups()) if pixels else (0, 0)
        yield MouseEvent(-at_ms if start[1] else at_ms, name, x, y)
