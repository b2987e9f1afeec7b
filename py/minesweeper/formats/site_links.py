"""The links of other sites that hold a whole board or a position."""

import re
from itertools import groupby
from string import ascii_letters, digits

from minesweeper.records import Record, board_record
from minesweeper.records.bitmap import checked_layout
from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.rules import Face, Layout, Position

_FIELD = r"(?:[?&]|&amp;){}=((?:[a-zA-Z\d]|\r?\n(?=[a-zA-Z\d]+(?:\s*\Z|[\r\n&])))+)"
_SIZE, _MINES, _ANALYSIS = (re.compile(_FIELD.format(key)) for key in ("b", "m", "analysis"))
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_CELLS_A_DIGIT = 5

_BASE_62 = ascii_letters + digits
# I is a mine that is proven but not flagged, and O a flag that the numbers were not lessened by.
_LOTS = dict(zip(list("012345678IHFO"), [10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1], strict=True))
_MEANINGS = [(kind, value) for kind, lot in _LOTS.items() for value in range(lot)]
_RUN_DIGITS = dict(zip(_BASE_62, _MEANINGS, strict=True))
_COVERED = {"I": Face.HIDDEN, "H": Face.HIDDEN, "F": Face.FLAG, "O": Face.FLAG}
_HEAD = 8


def is_site_link(text: str) -> bool:
    return bool(_ANALYSIS.search(text) or (_SIZE.search(text) and _MINES.search(text)))


def read_site_link(text: str) -> Record | Position:
    """Return what the link in `text` holds. Mail may have wrapped it, and words may follow."""
    positions, layouts = _ANALYSIS.findall(text), _MINES.findall(text)
    if len({*positions, *layouts}) > 1:
        raise UnreadableError(Cause.SEVERAL_LINKS)
    if positions:
        return _read_analysis(positions[0].split())
    return _read_layout(_SIZE.findall(text)[0].split()[0], layouts[0].split())


def _read_layout(size: str, pieces: list[str]) -> Record:
    """Read a board as LlamaSweeper, the PTTACG calculator and JSMinesweeper write it."""
    half = len(size) // 2
    if size not in _LEVELS and not (size.isdecimal() and len(size) in (2, 4, 6)):
        raise UnreadableError(Cause.LINK_DAMAGED)
    grid = checked_grid(*_LEVELS.get(size) or (int(size[:half]), int(size[half:])))
    wanted, code = -(-grid.area // _CELLS_A_DIGIT), ""
    for piece in pieces:
        code += piece.lower() if len(code) < wanted else ""
    if len(code) != wanted or max(code) > "v":
        raise UnreadableError(Cause.LINK_DAMAGED)
    bits = "".join(f"{int(digit, 32):05b}" for digit in code)
    if "1" in bits[grid.area :]:
        raise UnreadableError(Cause.MINE_OFF_BOARD)
    return board_record(checked_layout(grid, [cell for cell, bit in enumerate(bits) if bit == "1"]))


def _read_analysis(pieces: list[str]) -> Position:
    """Read JSMinesweeper's position: runs of equal cells, each number less the mines beside it."""
    code = "".join(pieces)
    if len(code) <= _HEAD or not code.isascii():
        raise UnreadableError(Cause.LINK_DAMAGED)
    width, height, mines = (_number(part) for part in (code[:2], code[2:4], code[4:_HEAD]))
    grid = checked_grid(width, height)
    kinds = _runs(code[_HEAD:], grid.area)
    if len(kinds) != grid.area:
        kinds = _runs("".join(pieces[:-1])[_HEAD:], grid.area)
    if len(kinds) != grid.area:
        raise UnreadableError(Cause.LINK_DAMAGED)
    lessened = Layout(grid, frozenset(cell for cell, kind in enumerate(kinds) if kind in "IF"))
    faces = lessened.numbers()
    for cell, kind in enumerate(kinds):
        faces[cell] = _COVERED[kind] if kind in _COVERED else faces[cell] + int(kind)
        if kind not in _COVERED and faces[cell] > Face.EIGHT:
            raise UnreadableError(Cause.LINK_DAMAGED)
    return Position(grid, mines, bytes(faces))


def _number(code: str) -> int:
    return sum(_BASE_62.index(digit) * 62**place for place, digit in enumerate(reversed(code)))


def _runs(code: str, most: int) -> str:
    """Return the cells that `code` spells out, stopping once there are more than `most`."""
    kinds = ""
    for kind, run in groupby(code, key=lambda digit: _RUN_DIGITS[digit][0]):
        length, base = 0, _LOTS[kind]
        for digit in run:
            length = length + 1 if base == 1 else length * base + _RUN_DIGITS[digit][1]
            if len(kinds) + length > most:
                return kinds + kind * (most + 1)
        kinds += kind * length
    return kinds
