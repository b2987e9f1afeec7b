"""Game IDs and save files of Simon Tatham's Mines."""

import re
from hashlib import sha1

from minesweeper.records import Record, board_record
from minesweeper.records.bitmap import from_bitmap
from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.records.record_text import check

# A lone number must be followed by more than a time of day, or a row of a position, would be.
GAME_ID = re.compile(
    r"(?<![\w.:])(\d{1,9})(?:x(\d{1,9})|(?=n\d|[a-z]?:(?:\d+,|[mur])))"
    r"[a-z\d]{0,20}(:|#(?=\w))(?=\S)",
    re.ASCII | re.IGNORECASE,
)
_DESCRIPTION = re.compile(r"\A(?:(\d{1,9}),(\d{1,9}),)?([mu]?)([0-9a-f]*)", re.ASCII)
SAVE_FILE = "SAVEFILE:41:"
_SAVED_FIELD = re.compile(r"\b(GAME|CPARAMS|DESC) *:\d{1,9}:([^\r\n]*)")


def read_save_file(text: str) -> Record:
    """Return the board of a save file, unplayed."""
    fields = dict(_SAVED_FIELD.findall(text))
    if fields.get("GAME", "Mines").strip() != "Mines":
        raise UnreadableError(Cause.FOREIGN)
    if len(fields) < 3:
        raise UnreadableError(Cause.CUT_SHORT)
    return read_game_id(f"{fields['CPARAMS'].strip()}:{fields['DESC']}")


def read_game_id(text: str) -> Record:
    found = GAME_ID.search(text)
    if not found:
        raise UnreadableError(Cause.FOREIGN)
    if found[3] == "#":
        raise UnreadableError(Cause.RANDOM_SEED)
    rest = text[found.end() :].lower()
    if rest.startswith("r"):
        raise UnreadableError(Cause.GAME_NOT_BEGUN)
    grid = checked_grid(int(found[1]), int(found[2] or found[1]))
    wanted = (grid.area + 3) // 4
    x, y, masking, digits = _DESCRIPTION.findall(rest)[0]
    if len(digits) < wanted:  # Mail wraps long lines.
        x, y, masking, digits = _DESCRIPTION.findall("".join(rest.split()))[0]
    if len(digits) != wanted:
        raise UnreadableError(Cause.WRONG_ID_LENGTH, digits=len(digits), wanted=wanted)
    if x and not grid.contains(int(x), int(y)):
        raise UnreadableError(Cause.IMPOSSIBLE_START)
    data = bytes.fromhex(digits + "0" * (wanted % 2))
    layout = from_bitmap(grid, _unmask(data, grid.area) if masking == "m" else data)
    return check(board_record(layout, grid.cell(int(x), int(y)) if x else None))


def _unmask(data: bytes, bits: int) -> bytes:
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _mix(second, first)
    second = second[:-1] + bytes([second[-1] & 0xFF << -bits % 8])
    return _mix(first, second) + second


def _mix(data: bytes, seed: bytes) -> bytes:
    stream = b"".join(sha1(seed + b"%d" % n).digest() for n in range(len(data) // 20 + 1))
    return bytes(byte ^ key for byte, key in zip(data, stream, strict=False))
