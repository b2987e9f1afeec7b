"""Reads a position from the community's `.mine` text, or from what people type."""

import codecs
import re
import unicodedata

from minesweeper.rules.board import SIDES
from minesweeper.rules.grid import Grid
from minesweeper.rules.position import Face, Position

MAX_BYTES = 1_000_000

_FACES = {
    **{str(number): Face(number) for number in range(9)},
    ".": Face.BLANK,
    # A lost game's file shows its mines as ? or M. The player could not see those.
    **dict.fromkeys("Hh?#Mm", Face.HIDDEN),
    **dict.fromkeys("Ff", Face.FLAG),
}
_HEADER = re.compile(r"(\d{1,9})[x×*](\d{1,9})(?:[x×*/](\d{1,9}))?", re.IGNORECASE)
_BETWEEN_CELLS = re.compile(r"[\s,;|\ufeff\u200b\x1a]")


class PositionTextError(ValueError):
    """Its message names the line, where there is one, and the cause."""


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise PositionTextError(f"a position is at most {MAX_BYTES:,} bytes")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data:
        raise PositionTextError("this is not text; save the position as UTF-8")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read_position(text: str, mines: int | None = None) -> Position:
    """`mines` stands in for a header, and must agree with one that is there."""
    lines = _lines(text)
    # A title may name the size too, so the last header is the one that counts.
    for index, (number, line) in reversed(list(enumerate(lines))):
        if header := _HEADER.fullmatch(line):
            if any(_is_row(above) and len(above) == int(header[1]) for _, above in lines[:index]):
                raise _error(number, "a header goes above the rows, and a file holds one position")
            grid = _grid(int(header[1]), int(header[2]), number)
            if header[3] and mines not in (None, int(header[3])):
                raise _error(number, f"the header says {header[3]} mines, but {mines} were given")
            return _position(grid, int(header[3]) if header[3] else mines, lines[index:])
    rows = _without_title(lines)
    if not rows:
        raise _error(lines[0][0] if lines else 1, "expected a header like 30x16x99, or a row")
    return _position(_grid(len(rows[0][1]), len(rows), rows[0][0]), mines, [rows[0], *rows])


def has_header(text: str) -> bool:
    return any(_HEADER.fullmatch(line) for _, line in _lines(text))


def _lines(text: str) -> list[tuple[int, str]]:
    # NFKC also undoes an editor's turning of three dots into an ellipsis.
    squeezed = (
        _BETWEEN_CELLS.sub("", line) for line in unicodedata.normalize("NFKC", text).splitlines()
    )
    return [(number, line) for number, line in enumerate(squeezed, 1) if line]


def _is_row(line: str) -> bool:
    return _FACES.keys() >= set(line)


def _without_title(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A line that is mostly cells is a row with a slip in it, and must not pass for a title."""
    for index, (_, line) in enumerate(lines):
        if 3 * sum(symbol in _FACES for symbol in line) >= 2 * len(line):
            return lines[index:]
    return []


def _grid(width: int, height: int, line: int) -> Grid:
    if not (1 <= width <= SIDES[-1] and 1 <= height <= SIDES[-1]):
        raise _error(line, f"a board is 1 to {SIDES[-1]} cells a side, not {width}×{height}")
    return Grid(width, height)


def _position(grid: Grid, mines: int | None, lines: list[tuple[int, str]]) -> Position:
    """The first of `lines` is the one that gave the size; the rest are rows."""
    (sized_at, _), *rows = lines
    for number, row in rows:
        if strange := next((symbol for symbol in row if symbol not in _FACES), None):
            raise _error(
                number, f"{strange!r} is not a cell; use 0 to 8, H for hidden, F for a flag"
            )
        if len(row) != grid.width:
            raise _error(
                number, f"{len(row)} cells, but line {sized_at} has a width of {grid.width}"
            )
    if len(rows) != grid.height:
        last = lines[min(len(rows), grid.height + 1)][0]
        raise _error(last, f"{len(rows)} rows, but line {sized_at} has a height of {grid.height}")
    if mines is None:
        header = f"{grid.width}x{grid.height}x10"
        raise _error(sized_at, f"no mine count; start with a header like {header}, or use --mines")
    return Position(grid, mines, bytes(_FACES[symbol] for _, row in rows for symbol in row))


def _error(line: int, cause: str) -> PositionTextError:
    return PositionTextError(f"line {line}: {cause}")
