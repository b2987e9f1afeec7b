"""The line that gives a grid's size, such as `30x16x99`."""

import re
from typing import NamedTuple

from minesweeper.formats.posted.labels import MOST_IN_A_CORNER
from minesweeper.formats.posted.lines import SEPARATORS, Line
from minesweeper.formats.posted.reading import error_at
from minesweeper.records import Cause
from minesweeper.rules import SIDES, Grid

_TIMES = "[x×*\udcd7]"  # The last is × as old Windows programs save it.
_HEADER = re.compile(
    rf"(?!0\d)(\d{{1,9}}){_TIMES}(\d{{1,9}})(?:(?:{_TIMES}|/)(\d{{1,9}}))?", re.IGNORECASE
)
_PARTED_DIGITS = re.compile(rf"\d[{SEPARATORS}]++\d")


class Header(NamedTuple):
    line: int
    grid: Grid
    mines: int | None


def header_on(line: Line, above: Line | None, below: list[Line]) -> Header | None:
    """Return the header on `line`, or None. `above` and `below` are the lines that may be rows.

    Other notations use `*` and `x` for cells, so a row can look like a header.
    """
    symbols = line.symbols
    if not (found := _HEADER.fullmatch("".join(symbols))):
        return None
    if _PARTED_DIGITS.search(line.text):
        return None
    width, height = int(found[1]), int(found[2])
    fits = bool(below) and len(below[0].symbols) == width
    if "*" in symbols and not (found[3] and fits and len(below) == height):
        return None
    if above and len(above.symbols) == len(symbols) and above.symbols != symbols:
        return None
    if int(symbols[0]) <= MOST_IN_A_CORNER and not (fits and len(below) == height):
        is_drawn_alike = any(set(row.symbols) & {"x", "X"} for row in below[: SIDES[-1]])
        is_as_long = bool(below) and len(below[0].symbols) == len(symbols)
        # Cells may be spaces, so a row of another length proves nothing if this one has gaps.
        if (is_as_long and not fits) or (is_drawn_alike and (is_as_long or " " in line.text)):
            return None
    grid = checked_size(width, height, line.number)
    return Header(line.number, grid, int(found[3]) if found[3] else None)


def looks_like_header(line: Line) -> bool:
    return len(line.text) < 200 and bool(_HEADER.fullmatch("".join(line.symbols)))


def checked_size(width: int, height: int, line: int) -> Grid:
    most = SIDES[-1]
    if not (1 <= width <= most and 1 <= height <= most):
        raise error_at(line, Cause.POSITION_OUT_OF_RANGE, most=most, width=width, height=height)
    return Grid(width, height)
