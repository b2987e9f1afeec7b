"""The search for the passage of a text that holds its grid.

A line that could be a row is never dropped: it is read, or the text is refused with the cause.
"""

import re
from collections import Counter
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from minesweeper.formats.posted.header import Header, header_on, looks_like_header
from minesweeper.formats.posted.lines import FENCE, Line, as_row, is_written
from minesweeper.formats.posted.prose import ARROW, Prose
from minesweeper.formats.posted.reading import PositionTextError, error_at
from minesweeper.formats.posted.symbols import DIGITS, is_known
from minesweeper.jobs import Job, mapping
from minesweeper.records import Cause

_HEADING = re.compile(r"#{1,3} +[^\W\d_]{2}")
_NO_ROW = re.compile(r"(?<!\S)\d{1,4}(?:[-:]\d\d?){1,5}(?![^\s,.])")
"""A time, a date or a pattern's name, unless the rows have its symbol."""
_MOST_HEADERS = 20


class Passage(NamedTuple):
    lines: list[Line]
    """The rows, with any labels, rules and empty lines among them."""
    header: Header | None
    words: list[Line]
    """The lines around the passage."""


class Shape(NamedTuple):
    """The length, symbols and spacing that most of a grid's rows have."""

    length: int
    is_ragged: bool
    alphabet: frozenset[str]
    is_all_open: bool
    is_packed: bool
    """True if nothing stands between the cells."""

    @classmethod
    def of(cls, lines: list[Line]) -> Job["Shape"]:
        lengths, seen, packed = Counter[int](), Counter[str](), 0
        for line in filter(is_written, lines):
            yield None
            packed += len(line.runs) == 1
            symbols = line.symbols
            lengths[len(symbols)] += 1
            seen.update(set(symbols))
        length = max(lengths, key=lambda each: (lengths[each], each), default=0)
        alphabet = frozenset(symbol for symbol in seen if seen[symbol] > 1)
        is_ragged = lengths.total() - lengths[length] > 2
        is_all_open = seen.keys() <= DIGITS | {"."}
        return cls(length, is_ragged, alphabet, is_all_open, 2 * packed > lengths.total())

    def has_its_symbols(self, line: Line) -> bool:
        symbols = Counter(line.symbols)
        cells = sum(symbols[each] for each in symbols if each in self.alphabet or is_known(each))
        return 3 * cells >= 2 * symbols.total() > 0

    def could_hold(self, line: Line) -> bool:
        """Return whether the line is about as long as a row, and mostly in the rows' symbols."""
        symbols = line.symbols
        length, strange = len(symbols), sum(each not in self.alphabet | DIGITS for each in symbols)
        is_near = abs(length - self.length) <= 1 or (self.is_ragged and 2 * length > self.length)
        return is_near and 3 * strange <= length

    def has_room_in(self, line: Line) -> bool:
        """Return whether some stretch of the line could be a row, whatever stands beside it."""
        text = _NO_ROW.sub(lambda m: m[0] if self.alphabet & set(m[0]) - DIGITS else "", line.text)
        runs = [line._replace(text=run).symbols for run in line._replace(text=text).runs]
        if self.is_packed:
            return any(map(self._is_row_among_marks, runs))
        starts = self._row_starts([symbol for run in runs for symbol in run])
        return 2 * len(runs) > min(self.length, 5) and bool(starts)

    def _is_row_among_marks(self, symbols: list[str]) -> bool:
        letters = [place for place, each in enumerate(symbols) if each.isalnum()]
        return any(
            not letters or start <= letters[0] <= letters[-1] < start + self.length
            for start in self._row_starts(symbols)
        )

    def _row_starts(self, symbols: list[str]) -> list[int]:
        """Return the places from which a row's length of `symbols` has few that are strange."""
        are_strange = (
            each not in self.alphabet and (each.islower() or not is_known(each)) for each in symbols
        )
        strange = [0, *accumulate(are_strange)]
        starts = range(len(symbols) - self.length + 1 if self.length > 1 else 0)
        return [at for at in starts if 3 * (strange[at + self.length] - strange[at]) <= self.length]


def find_passage(lines: list[Line]) -> Job[Passage]:
    prose = yield from Prose.learning(lines)
    rows = yield from mapping(lambda line: None if prose.is_words(line) else as_row(line), lines)
    yield from _rescue_rows(lines, rows, prose)
    header = yield from _take_header(rows)
    words = [line for line, row in zip(lines, rows, strict=True) if row is None]
    passages = [list(filter(None, run)) for is_run, run in groupby(rows, bool) if is_run]
    below = [each for each in passages if not header or each[0].number >= header.line]
    weights = [sum(len(line.text.strip()) for line in filter(is_written, each)) for each in below]
    main = below[weights.index(max(weights))] if below else []
    if not header and not any(map(is_written, main)):
        raise PositionTextError(Cause.NO_ROWS)
    shape = yield from Shape.of(main)
    for other in passages:
        if other is not main:
            yield from _check_is_no_grid(other, main, shape, header)
    if not header:  # Under one, the height shows a row that was missed.
        _check_no_row_is_left(main, words, shape, prose)
    return Passage(main, header, words)


def _check_no_row_is_left(main: list[Line], words: list[Line], shape: Shape, prose: Prose) -> None:
    """Refuse a text in which the words just above or below the grid could hold a row."""
    numbers = [line.number for line in main if is_written(line)]
    step = min((below - above for above, below in pairwise(numbers)), default=1)
    for line in words:
        is_next = numbers[0] - step <= line.number <= numbers[-1] + step
        if not is_next or line.text.startswith(FENCE):
            continue
        is_heading = _HEADING.match(line.text) and "#" not in shape.alphabet
        rest = line._replace(text=line.text.lstrip("#")) if is_heading else line
        # A slip in a row may look like a word.
        has_slip = shape.is_packed and any(
            shape.has_room_in(line._replace(text=run))
            for run in rest.text.split()
            if not any(map(str.islower, run))
        )
        if has_slip or any(map(shape.has_room_in, map(as_row, prose.without_words(rest)))):
            raise _word_is_no_cell(line)


def _word_is_no_cell(line: Line) -> PositionTextError:
    word = max(line.text.split(), key=lambda each: sum(map(str.isalpha, each)))
    return error_at(line.number, Cause.NOT_A_CELL, symbol=word[:20])


def _rescue_rows(lines: list[Line], rows: list[Line | None], prose: Prose) -> Job[None]:
    """Put into `rows` each row that has words beside it, or a slip that looks like a word."""
    beside: dict[int, Line] = {}
    for index, line in enumerate(lines):
        yield None
        if rows[index] is None and (parts := prose.beside_words(line)):
            beside[index] = as_row(max(parts, key=lambda part: len(part.symbols)))
    plain = [row for row in rows if row and is_written(row) and not looks_like_header(row)]
    shape = yield from Shape.of(plain if len(plain) > 1 else plain + list(beside.values()))
    headers = [index for index, row in enumerate(rows) if row and looks_like_header(row)]
    cells = plain[len(plain) // 2].runs if plain else []
    taken: dict[int, Line] = {}
    unsure: set[int] = set()
    for index, part in beside.items():
        yield None
        # Words that come again and again, one to a cell, are a notation that is not known.
        words = lines[index].text.split()
        if len(words) == shape.length > 2 * len(set(words)):
            raise error_at(part.number, Cause.NOT_A_CELL, symbol=max(words, key=len)[:20])
        if index + 1 in headers:
            continue
        is_alike = _is_cut_like_a_row(part, shape, cells) and not _HEADING.match(lines[index].text)
        if is_alike and (ARROW.search(lines[index].text) or _is_wanted(part, shape)):
            taken[index] = part
        elif shape.length > 2:
            if _is_whole_row(part, shape):
                taken[index] = part
            elif _has_a_slip(whole := as_row(lines[index]), shape, cells):
                taken[index] = whole
            elif is_alike and (len(cells) > 2 or f"{part.text.strip()} (" in lines[index].text):
                unsure.add(index)
    for index in sorted(taken.keys() | unsure):
        near = [each for each in rows[max(0, index - 1) : index + 2] if each and each.symbols]
        if near or taken.keys() & {index - 1, index + 1}:
            # "1 2 1 at the wall" may be a title or a row.
            if index in unsure:
                raise _word_is_no_cell(lines[index])
            rows[index] = taken[index]


def _has_a_slip(line: Line, shape: Shape, cells: list[str]) -> bool:
    """Return whether the line is a row but for one word. `cells` are the parts of a true row."""
    parts = line.runs
    if len(parts) == 1:
        return shape.could_hold(line)
    strange = [part for part in parts if not (shape.alphabet | DIGITS).issuperset(part)]
    return len(parts) == len(cells) > 2 and 3 * len(strange) <= len(parts)


def _is_whole_row(part: Line, shape: Shape) -> bool:
    symbols = part.symbols
    if len(symbols) < shape.length or not shape.could_hold(part) or looks_like_header(part):
        return False
    # A title's own number, date or time is no row.
    others = [symbol for symbol in symbols if symbol not in shape.alphabet]
    return DIGITS.issuperset(others) and (not DIGITS.issuperset(symbols) or not others)


def _is_cut_like_a_row(part: Line, shape: Shape, cells: list[str]) -> bool:
    symbols = part.symbols
    is_alike = len(symbols) == shape.length > 1 and len(part.runs) == len(cells)
    return is_alike and not looks_like_header(part) and all(map(is_known, symbols))


def _is_wanted(part: Line, shape: Shape) -> bool:
    """Return whether `part` has the hidden cells that the other rows lack."""
    symbols = set(part.symbols)
    return shape.is_all_open and len(part.symbols) > 2 and symbols.isdisjoint(DIGITS | {"."})


def _take_header(rows: list[Line | None]) -> Job[Header | None]:
    """Remove the header from `rows` and return it. A title may name a size, so the last counts."""
    places = [index for index, row in enumerate(rows) if row and looks_like_header(row)]
    header = None
    for index in reversed(places[-_MOST_HEADERS:]):
        yield None
        line, above = rows[index], rows[index - 1] if index else None
        above = above if above and is_written(above) else None
        below = [row for row in rows[index + 1 :] if row and is_written(row)]
        if line and header and all(row.number > header.line for row in below):
            rows[index] = None
        elif line and (found := header_on(line, above, below)):
            if header:
                raise error_at(header.line, Cause.HEADER_BELOW_ROWS)
            header, rows[index] = found, None
    return header


def _check_is_no_grid(
    other: list[Line], main: list[Line], shape: Shape, header: Header | None
) -> Job[None]:
    written = list(filter(is_written, other))
    is_grid = sum(len(line.symbols) > 2 for line in written[:8]) > 2 and not header
    for line, after in pairwise([*written, None]):
        yield None
        if line is None or not (is_grid or shape.has_its_symbols(line)):
            continue
        length = len(line.symbols)
        is_paired = after and len(after.symbols) == length > 1 and shape.has_its_symbols(after)
        is_as_long = length == (header.grid.width if header else shape.length)
        if is_grid or is_paired or (shape.could_hold(line) if shape.is_ragged else is_as_long):
            if header and line.number < header.line:
                raise error_at(header.line, Cause.HEADER_BELOW_ROWS)
            first = next(filter(is_written, main), line)
            numbers = sorted([first.number, line.number])
            raise error_at(numbers[1], Cause.ROWS_APART, other=numbers[0])
