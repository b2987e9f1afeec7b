"""The rows of a passage, picked out from among its labels, rules and figures."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from minesweeper.formats.posted.labels import Columns, column_labels, is_tens, without_row_labels
from minesweeper.formats.posted.lines import Line, is_written
from minesweeper.formats.posted.passages import Passage, Shape
from minesweeper.formats.posted.reading import CountOnLine, error_at
from minesweeper.formats.posted.symbols import DIGITS, is_known
from minesweeper.jobs import Job, mapping
from minesweeper.records import Cause
from minesweeper.rules import Grid

_FIGURES = re.compile(r"\s*[1-9]\d{0,4}(?:[ ,]+[1-9]\d{0,4}){0,2}[\s,;]*")
_TABLE_RULE = re.compile(r"\s*\|?(?: ?:?-+:? ?\|)+(?: ?:?-+:? ?)?\s*")
_WORD = re.compile(r"\W*[A-Z][a-z]+\W*")
_LONGEST_CELL = 3


class Rows(NamedTuple):
    lines: list[Line]
    columns: Columns | None
    are_labelled: bool
    figures: list[Line]
    """Lines of bare numbers, which must be the size or the mine count."""
    columns_line: int | None
    """The number of the line that has the column labels."""


def count_in_figures(figures: list[Line], grid: Grid) -> CountOnLine | None:
    """Return the mine count among the bare numbers beside a grid, which may give its size too."""
    numbers = [(line, int(n)) for line in figures for n in re.findall(r"\d+", line.text)]
    sides = sorted([grid.width, grid.height])
    for start in (0, 1):
        if sorted(number for _, number in numbers[start : start + 2]) == sides:
            del numbers[start : start + 2]
            break
    if not numbers:
        return None
    line, mines = numbers[0]
    if len(numbers) > 1 or mines >= grid.area:
        raise error_at(line.number, Cause.STRAY_FIGURES, width=grid.width, height=grid.height)
    return CountOnLine(line.number, mines)


def pick_rows(passage: Passage) -> Job[Rows]:
    shape = yield from Shape.of(passage.lines)
    lines, figures = _without_strays(passage.lines, shape, is_sized=bool(passage.header))
    lines, columns, columns_line = _without_column_labels(lines)
    written = list(filter(is_written, lines))
    yield None
    if written and (labelled := without_row_labels(written, are_expected=bool(columns))):
        return Rows(labelled, columns, True, figures, columns_line)
    if passage.header and len(written) == passage.header.grid.height:
        return Rows(written, columns, False, figures, columns_line)
    is_row = yield from _telling_rows_from_rules(lines, written)
    places = [index for index, line in enumerate(lines) if is_row[index]]
    if _has_table_head(lines, places):
        places = places if is_written(lines[places[0]]) else places[1:]
    elif not passage.header:
        # Some programs end every line twice, and some draw a rule under every row.
        gaps = [below - above for above, below in pairwise(places)]
        for place, gap in zip(places[1:], gaps, strict=True):
            if gap != min(gaps):
                raise error_at(lines[place].number, Cause.GAP_BETWEEN_ROWS)
    return Rows([lines[place] for place in places], columns, False, figures, columns_line)


def _without_strays(
    lines: list[Line], shape: Shape, *, is_sized: bool
) -> tuple[list[Line], list[Line]]:
    """Return the lines less what cannot be a row at either end, and the figures among that."""
    figures: list[Line] = []
    for _ in ("top", "bottom"):
        places = [index for index, line in enumerate(lines) if is_written(line)]
        start = 0
        for place, following in pairwise(places[:8]):
            line, usual = lines[place], places[len(places) // 2] - places[len(places) // 2 - 1]
            is_apart = following - place > usual and not lines[place + 1].text.strip()
            below = column_labels(lines[following].text)
            if column_labels(line.text) or (below and is_tens(line.text, below)):
                break
            rest = [lines[index] for index in places if index > place]
            if _are_figures(line, shape, rest) and not is_sized:
                figures.append(line)
            elif not _is_stray(line, shape, is_apart=is_apart):
                break
            start = place + 1
        lines = lines[start:][::-1]
    return lines, sorted(figures)


def _are_figures(line: Line, shape: Shape, rest: list[Line]) -> bool:
    if not _FIGURES.fullmatch(line.text) or len(line.symbols) == shape.length:
        return False
    runs, row = line.runs, rest[len(rest) // 2]
    is_label = len(rest) > 1 and without_row_labels([line, *rest[:2]], are_expected=True)
    is_padded = line.text.endswith(" ") and len(line.text) == len(row.text)
    if is_label or is_padded or _indent(line) > min(map(_indent, rest)):
        return False
    if len(runs) == len(row.runs) > 1:
        return False
    # Where spaces are cells a row may be short, but then no 0 is written.
    has_gaps = shape.is_ragged and not re.search(r"[,;|]|\d\d ", row.text)
    return not has_gaps or "0" in line.text or "9" in line.text


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())


def _is_stray(line: Line, shape: Shape, *, is_apart: bool) -> bool:
    is_as_long = len(line.symbols) == shape.length and not shape.is_ragged
    if is_as_long and (not is_apart or shape.has_its_symbols(line)):
        return False
    if is_apart:
        return not shape.could_hold(line)
    symbols = line.symbols
    if len(symbols) > shape.length and shape.has_room_in(line):
        return False
    strange = [each for each in symbols if each not in shape.alphabet and each not in DIGITS]
    if abs(len(symbols) - shape.length) > 1 and not shape.is_ragged:
        return 2 * len(strange) > len(symbols)
    is_word = bool(_WORD.fullmatch(line.text)) and not shape.could_hold(line)
    return is_word or (strange == symbols and not any(map(is_known, symbols)))


def _without_column_labels(lines: list[Line]) -> tuple[list[Line], Columns | None, int | None]:
    columns = number = None
    for _ in ("top", "bottom"):
        places = [index for index, line in enumerate(lines) if is_written(line)]
        for rank, place in enumerate(places[: min(2, len(places) - 1)]):
            found = column_labels(lines[place].text)
            if not found or (rank and not is_tens(lines[places[0]].text, found)):
                continue
            rest = [lines[index] for index in places[rank + 1 :]]
            if found.could_be_cells and found != columns and not _stand_under(rest, found):
                continue
            if len(rest) > 1 and is_tens(rest[0].text, found):
                place = places[rank + 1]
            lines, columns, number = lines[place + 1 :], found, lines[place].number
            break
        lines = lines[::-1]
    return lines, columns, number


def _stand_under(rows: list[Line], columns: Columns) -> bool:
    """Return whether the rows have labels of their own, and then a cell for each column."""
    rows = rows[:-1] if len(rows) > 1 and column_labels(rows[-1].text) == columns else rows
    bare = without_row_labels(rows, are_expected=True)
    return bool(bare and max(len(row.symbols) for row in bare) == columns.width)


def _telling_rows_from_rules(lines: list[Line], written: list[Line]) -> Job[list[bool]]:
    """Return whether each line is a row. `-----` is one only where it is drawn as the rows are."""
    shape, longest = (yield from Shape.of(written)), 0
    alphabet: set[str] = set()
    for line in written:
        yield None
        alphabet.update(line.symbols)
        longest = max(longest, *map(len, line.runs))
    is_spaced = longest <= _LONGEST_CELL and any(len(row.runs) > 1 for row in written)
    marks = Counter(_marks(line) for line in written)
    lengths = {len(line.text) for line in written}

    def is_row(line: Line) -> bool:
        symbols = line.symbols
        if not line.text.strip(" "):
            return bool(line.text) and lengths == {len(line.text)}
        if _marks(line) not in marks:
            return False
        if is_spaced and any(len(run) > longest for run in line.runs):
            return False
        is_as_long = len(symbols) == shape.length and set(symbols) <= alphabet | set("-_~")
        return is_as_long or set(symbols) <= alphabet

    return (yield from mapping(lambda line: is_written(line) or is_row(line), lines))


def _marks(line: Line) -> tuple[int, ...]:
    return tuple(map(line.text.count, "|,;\t"))


def _has_table_head(lines: list[Line], places: list[int]) -> bool:
    """Return whether a rule lies under the first row and no other, as in a Markdown table."""
    if len(places) < 3 or places[1] - places[0] != 2 or places[-1] - places[1] != len(places) - 2:
        return False
    return bool(_TABLE_RULE.fullmatch(lines[places[0] + 1].text))
