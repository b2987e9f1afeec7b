"""Reads a position from the community's `.mine` text, or from what people type.

A line that could be a row is never dropped: it is read, or the text is refused with the cause.
"""

import re
import unicodedata
from itertools import pairwise
from typing import Any, NamedTuple

from minesweeper.jobs import Job, finish
from minesweeper.records.errors import Cause, UnreadableError
from minesweeper.rules.board import SIDES
from minesweeper.rules.grid import Grid
from minesweeper.rules.position import Face, Position

MAX_BYTES = 1_000_000
_LONGEST_LINE, _MOST_LINES = 4000, 5000

_FACES = {
    **{str(number): Face(number) for number in range(9)},
    ".": Face.BLANK,
    # A lost game's file shows its mines as ? or M. The player could not see those.
    **dict.fromkeys("Hh?#Mm", Face.HIDDEN),
    **dict.fromkeys("Ff", Face.FLAG),
}
_TIMES = "[x×*\udcd7]"  # The last is × as old Windows programs save it.
_HEADER = re.compile(
    rf"(\d{{1,9}}){_TIMES}(\d{{1,9}})(?:(?:{_TIMES}|/)(\d{{1,9}}))?", re.IGNORECASE
)
_BETWEEN_CELLS = re.compile(r"[\s,;|\ufeff\u200b\x1a]+")
_EMPTY_CELL = re.compile(r"(?:^ *[,;]|[,;|] *[,;|]|\t *\t)")


class PositionTextError(UnreadableError):
    """Text that is not a position. Where one line is at fault, `values["line"]` is its number."""


class _Line(NamedTuple):
    number: int
    text: str
    symbols: str
    """Without what stands between cells."""

    @property
    def is_row(self) -> bool:
        return _FACES.keys() >= set(self.symbols)

    @property
    def is_mostly_cells(self) -> bool:
        return 3 * sum(map(self.symbols.count, _FACES)) >= 2 * len(self.symbols)

    @property
    def has_words(self) -> bool:
        """Notations use a letter or two for cells; words need more."""
        return sum(map(str.isalpha, self.strangers)) >= 2 and not self.is_mostly_cells

    @property
    def strangers(self) -> set[str]:
        return set(self.symbols.lower()).difference(_FACES)


def read_position(text: str, mines: int | None = None) -> Position:
    return finish(reading_position(text, mines))


def reading_position(text: str, mines: int | None = None) -> Job[Position]:
    """`mines` stands in for a header, and must agree with one that is there."""
    if len(text) > MAX_BYTES:
        raise PositionTextError(Cause.TOO_LARGE, megabytes=MAX_BYTES // 1_000_000)
    texts, every = text.rstrip("\r\n").splitlines(), []
    if len(texts) > _MOST_LINES:
        raise PositionTextError(Cause.TOO_MANY_LINES, most=SIDES[-1])
    for number, line in enumerate(texts, 1):
        yield number / len(texts)
        if len(line.rstrip()) > _LONGEST_LINE:
            raise PositionTextError(Cause.LINE_TOO_LONG, line=number)
        every.append(_line(number, line))
    lines = [line for line in every if line.symbols]
    # A title may name the size too, so the last header is the one that counts.
    for index in reversed(range(len(lines))):
        if header := _header(lines, index):
            return _under_header(header, lines[:index], lines[index:], mines)
    rows = yield from _without_title(lines)
    grid = _grid(len(rows[0].symbols), len(rows), rows[0])
    faces = _faces(grid, rows[0], rows)
    _check_nothing_is_left_out(rows, every)
    return _position(grid, mines, faces, rows[0], rows)


def resembles_position(text: str) -> bool:
    """Whether a text that is refused should be told what a position needs."""
    texts = [line for line in text.splitlines()[:500] if len(line) <= _LONGEST_LINE]
    lines = [line for line in map(_line, range(len(texts)), texts) if line.symbols]
    return any(_HEADER.fullmatch(line.symbols) for line in lines) or any(
        len(first.symbols) == len(second.symbols) and first.is_row and second.is_row
        for first, second in pairwise(lines)
    )


def _line(number: int, text: str) -> _Line:
    # NFKC also undoes an editor's turning of three dots into an ellipsis.
    text = unicodedata.normalize("NFKC", text[:_LONGEST_LINE])
    return _Line(number, text, _BETWEEN_CELLS.sub("", text))


def _header(lines: list[_Line], index: int) -> re.Match[str] | None:
    """Other notations use `*` and `x` for cells, so a row can look like a header."""
    symbols, below = lines[index].symbols, lines[index + 1 : index + SIDES[-1] + 2]
    if not (header := _HEADER.fullmatch(symbols)):
        return None
    if "*" in symbols:
        size = len(below[0].symbols) if below else 0, len(below)
        if not header[3] or size != (int(header[1]), int(header[2])):
            return None
    if index and len((above := lines[index - 1]).symbols) == len(symbols):
        is_rule = not (above.is_mostly_cells or any(map(str.isalnum, above.symbols)))
        if not (is_rule or above.has_words or _HEADER.fullmatch(above.symbols)):
            return None
    return header


def _under_header(
    header: re.Match[str], above: list[_Line], lines: list[_Line], mines: int | None
) -> Position:
    first, *rows = lines
    grid = _grid(int(header[1]), int(header[2]), first)
    is_in_a_board, last_width = False, 0
    for line in above:
        width = len(line.symbols) if line.is_row else 0
        if width and (is_in_a_board or width in (grid.width, last_width)):
            raise _error(first, Cause.HEADER_BELOW_ROWS)
        is_in_a_board, last_width = bool(_HEADER.fullmatch(line.symbols)), width
    if header[3]:
        if mines not in (None, int(header[3])):
            raise _error(first, Cause.TWO_MINE_COUNTS, stated=int(header[3]), given=mines)
        mines = int(header[3])
    return _position(grid, mines, _faces(grid, first, rows), first, rows)


def _without_title(lines: list[_Line]) -> Job[list[_Line]]:
    """A title has words. One that is as long as a row, in few symbols, could still be a row."""
    for index, line in enumerate(lines):
        yield 1
        if not line.has_words:
            width = len(line.symbols)
            while index and _could_be_row(lines[index - 1], width):
                index -= 1
            return lines[index:]
    raise PositionTextError(Cause.NO_ROWS)


def _could_be_row(line: _Line, width: int) -> bool:
    words = _BETWEEN_CELLS.sub(" ", line.text).split()
    is_word_a_cell = len(words) == width and len(set(words)) < width
    return is_word_a_cell or (len(line.symbols) == width and len(line.strangers) <= 3)


def _check_nothing_is_left_out(rows: list[_Line], every: list[_Line]) -> None:
    """With no header to count by, spaces could be cells, and an empty line the end of a board."""
    gaps = [below.number - above.number for above, below in pairwise(rows)]
    for row, gap in zip(rows[1:], gaps, strict=True):
        if gap != min(gaps):  # Some programs end every line twice.
            raise _error(row, Cause.GAP_BETWEEN_ROWS)
    for row in rows:
        if _EMPTY_CELL.search(row.text.rstrip(" \t,;").lstrip("\t")):
            raise _error(row, Cause.EMPTY_CELLS)
    shortest = min(len(row.text) for row in rows)
    for line in every[max(0, rows[0].number - 2) : rows[-1].number + 1]:
        separators = sum(map(line.text.count, ",;|\t"))
        is_as_wide = len(line.text) >= shortest or separators >= max(1, len(rows[0].symbols) - 1)
        if is_as_wide and not line.symbols:
            raise _error(line, Cause.EMPTY_CELLS)


def _grid(width: int, height: int, line: _Line) -> Grid:
    if not (1 <= width <= SIDES[-1] and 1 <= height <= SIDES[-1]):
        raise _error(line, Cause.POSITION_OUT_OF_RANGE, most=SIDES[-1], width=width, height=height)
    return Grid(width, height)


def _faces(grid: Grid, sized_by: _Line, rows: list[_Line]) -> bytes:
    other = sized_by.number
    for row in rows[: grid.height + 1]:
        if not row.is_row:
            symbol = next(symbol for symbol in row.symbols if symbol not in _FACES)
            if (category := unicodedata.category(symbol)) == "Cs":
                raise PositionTextError(Cause.NOT_TEXT)
            shown = f"U+{ord(symbol):04X}" if category[0] in "CM" else symbol  # Or it is unseen.
            raise _error(row, Cause.NOT_A_CELL, symbol=shown)
        if len(row.symbols) != grid.width:
            cells = len(row.symbols)
            raise _error(row, Cause.WRONG_WIDTH, cells=cells, other=other, width=grid.width)
    if len(rows) != grid.height:
        last = [sized_by, *rows][min(len(rows), grid.height + 1)]
        raise _error(last, Cause.WRONG_HEIGHT, rows=len(rows), other=other, height=grid.height)
    return bytes(_FACES[symbol] for row in rows for symbol in row.symbols)


def _position(
    grid: Grid, mines: int | None, faces: bytes, sized_by: _Line, rows: list[_Line]
) -> Position:
    dotted = next((row for row in rows if "." in row.symbols), None)
    if dotted and Face.HIDDEN not in faces and faces.count(Face.FLAG) < (mines or 1):
        raise _error(dotted, Cause.DOTS_FOR_HIDDEN)
    return Position(grid, mines, faces)


def _error(line: _Line, cause: Cause, **values: Any) -> PositionTextError:
    return PositionTextError(cause, line=line.number, **values)
