"""RAW replays: the text form that several programs write."""

import re

from minesweeper.formats.dates import read_date
from minesweeper.formats.mouse_events import BUTTON_EVENTS, Events, Rules, replaying
from minesweeper.jobs import BATCH, Job
from minesweeper.records.bitmap import checked_layout
from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.records.names import read_name, sign
from minesweeper.records.record import Record, Source
from minesweeper.rules import Layout

THIS_PROGRAM = "Minesweeper in Python"
MODES = {"UPK": 1, "Cheat": 2, "Density": 3, "NG": 5, "Lucky": 8}
"""RAW's names for the modes other than Classic, with their numbers in EVF."""
_BOARD_LINE = re.compile(r"(?:^|[\r\n])[ \t]{0,99}board:[ \t]{0,99}(?:[\r\n]|$)", re.IGNORECASE)
_ROWS = re.compile(r"(?:\s*+[*0]++[ \t]*+(?:[\r\n]|$))*+")
_ROW_WITH_A_SLIP = re.compile(r"[*0 ]+|\S*[*0]\S*")
_TIME_AND_NAME = re.compile(r"(-?)(\d{1,7})(?:[.,](\d{1,20}))?\s+(\w+)", re.ASCII)
_LINE = re.compile(r"\S[^\r\n]*")
_PIXELS = re.compile(r"\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)", re.ASCII)
_NAMES = frozenset([*BUTTON_EVENTS, "sc", "mt"])
_OTHER_RULES = ("Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
# In characters, and far more than any real one has.
_LONGEST_HEADER, _LONGEST_BOARD, _LONGEST_EVENT = 50_000, 100_000, 300


def find_board_line(text: str) -> re.Match[str] | None:
    return _BOARD_LINE.search(text, 0, _LONGEST_HEADER)


def reading_raw(text: str, *, is_unicode: bool) -> Job[Record]:
    """Read a RAW replay. Its header may be empty, but a size or mine count in it must be right.

    `is_unicode` says that the text's encoding was known. RAW itself states none.
    """
    if not (board_line := find_board_line(text)):
        raise UnreadableError(Cause.NO_BOARD_LINE)
    pairs = (line.partition(":") for line in re.split("[\r\n]+", text[: board_line.start()]))
    header = {key.strip().lower(): value.strip() for key, _, value in pairs}
    if other := next((rule for rule in _OTHER_RULES if _is_on(header, rule)), None):
        raise UnreadableError(Cause.OTHER_RULES, rule=other)
    if header.get("level", "").lower() == "marathon":
        raise UnreadableError(Cause.OTHER_RULES, rule="Marathon")
    yield 0
    found = _ROWS.match(text, board_line.end(), board_line.end() + _LONGEST_BOARD)
    board = found[0] if found else ""
    began_ms, is_zoneless = read_date(header.get("timestamp", ""))
    mode_name = header.get("mode", "classic").lower()
    rules = Rules(
        question_marks=_is_on(header, "Marks") or _is_on(header, "QuestionMarks"),
        left_chords=_is_on(header, "SuperClick"),
        openings_take_flags=_is_on(header, "DestructiveOpenings"),
        classic_start=mode_name == "classic" and not _is_on(header, "OpeningStart"),
    )
    layout, size = _layout(board.split(), header), _number(header, "SquareSize", default=16)
    events = _events(text[board_line.end() + len(board) :])
    record = yield from replaying(layout, events, rules, cell_size=size, began_ms=began_ms)
    program = read_name(_bytes(f"{header.get('program', '')} {header.get('version', '')}"), "utf-8")
    mode = next((number for name, number in MODES.items() if name.lower() == mode_name), None)
    source = Source(program, mode, is_zoneless and bool(record.date_ms))
    is_ours = THIS_PROGRAM in (header.get("program"), header.get("converter"))
    return sign(record, source, _bytes(header.get("player", "")), is_utf8=is_unicode or is_ours)


def _bytes(text: str) -> bytes:
    """Return the bytes that a file without a byte order mark had for this part of its text."""
    return text.encode(errors="surrogateescape")


def _layout(rows: list[str], header: dict[str, str]) -> Layout:
    if not rows:
        raise UnreadableError(Cause.RAW_BOARD_DAMAGED)
    width = _number(header, "Width", default=len(rows[0]))
    grid = checked_grid(width, _number(header, "Height", default=len(rows)))
    if len(rows) != grid.height or any(len(row) != width for row in rows):
        raise UnreadableError(Cause.RAW_BOARD_DAMAGED)
    mines = [cell for cell, symbol in enumerate("".join(rows)) if symbol == "*"]
    if len(mines) != (stated := _number(header, "Mines", default=len(mines))):
        raise UnreadableError(Cause.WRONG_MINE_COUNT, stated=stated, found=len(mines))
    return checked_layout(grid, mines)


def _is_on(header: dict[str, str], key: str) -> bool:
    return header.get(key.lower(), "").lower() not in ("", "off", "0", "no", "false")


def _number(header: dict[str, str], key: str, *, default: int) -> int:
    value = header.get(key.lower()) or str(default)
    if not (value.isdecimal() and len(value) < 10):
        raise UnreadableError(Cause.NOT_A_NUMBER, key=key)
    return int(value)


def _events(text: str) -> Events:
    for count, found in enumerate(_LINE.finditer(text)):
        if count % BATCH == 0:
            yield found.start() / len(text)
        line = found[0].rstrip()[:_LONGEST_EVENT].lower()
        # A row with a slip in it would otherwise end a board of no stated height, unseen.
        if count == 0 and _ROW_WITH_A_SLIP.fullmatch(line):
            raise UnreadableError(Cause.RAW_BOARD_DAMAGED)
        if line == "board:":
            raise UnreadableError(Cause.SEVERAL_ROUNDS)
        start = _TIME_AND_NAME.match(line)
        if start and (name := start[4]) in _NAMES:
            pixels = _PIXELS.search(line, start.end())
            if not pixels and name != "mt":
                raise UnreadableError(Cause.EVENT_CUT_SHORT)
            at_ms = 1000 * int(start[2]) + int((start[3] or "").ljust(3, "0")[:3])
            x, y = (int(pixels[1]), int(pixels[2])) if pixels else (0, 0)
            yield -at_ms if start[1] else at_ms, name, x, y
