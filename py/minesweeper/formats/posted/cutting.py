"""The ways to cut rows into cells."""

import re
from collections.abc import Iterator
from math import gcd
from typing import NamedTuple, TypeAlias

from minesweeper.formats.posted.lines import Line
from minesweeper.formats.posted.rows import Rows
from minesweeper.formats.posted.symbols import EMOJI_NAME, EMPTY, PLAIN, WORDS
from minesweeper.jobs import Job, mapping
from minesweeper.rules import SIDES

Table: TypeAlias = list[list[str]]

_CELL = re.compile(
    rf".?|-?[1-9]\d?|(\W)\1|{EMOJI_NAME.pattern}|{'|'.join(sorted(WORDS))}", re.IGNORECASE
)
_ATOM = re.compile(rf"{EMOJI_NAME.pattern}|.", re.IGNORECASE)  # It takes one place in a row.
_GAP = re.compile(r"(?<=\S) +(?=\S)")


class Cutting(NamedTuple):
    table: Table
    is_tentative: bool = False
    """True if it holds only with its spaces as open blanks, and the numbers agreeing."""


def cuttings(rows: Rows, width: int | None) -> Job[list[Cutting]]:
    """Return the ways to cut the rows into cells, likeliest first. The last may be uneven."""
    texts, margin, is_closed = _unframed(rows)
    found = []
    if delimited := (yield from _at_delimiters(texts, is_closed=is_closed)):
        found.append(Cutting(delimited))
    words = yield from mapping(lambda line: line.runs, rows.lines)
    packed = yield from mapping(lambda line: line.symbols, rows.lines)
    are_words = max(map(len, words)) > 1 and (yield from _are_cells(words))
    if not delimited and not (are_words and words != packed):
        start = rows.columns.start - margin if rows.columns else None
        for table in (yield from _by_place(texts, width, start, is_closed, rows.are_labelled)):
            # Nothing but an edge shows how far spaces go that stand for hidden cells.
            spaced_rows = (EMPTY in "".join(row).rstrip() for row in table)
            has_edges = is_closed or (width is not None and sum(spaced_rows) > 1)
            found.append(Cutting(table, not has_edges or _is_even(packed)))
        if not _is_even(packed) and len({len(text) for text in texts}) == 1:
            found += [Cutting(each.table) for each in found[:1]]
    # Plain symbols may come in groups, as in "01 ## ##".
    is_grouped = _is_even(packed) and any(not PLAIN.keys().isdisjoint(row) for row in packed)
    last = [packed, words] if is_grouped else [words, packed]
    return found + [Cutting(table) for table in (last if are_words else [packed])]


def wide_gap(rows: list[Line]) -> bool:
    """Return whether a gap runs down the rows, as between two grids that stand side by side."""
    if len(rows) < 2:
        return False
    places = set()
    for row in rows:
        text = row.text.strip(" |")
        gaps = sorted((len(gap[0]), gap.start()) for gap in _GAP.finditer(text))
        usual = gaps[len(gaps) // 2][0] if len(gaps) > 2 else 0
        if not gaps or gaps[-1][0] < usual + 2:
            return False
        place = gaps[-1][1]
        if min(len(row._replace(text=side).symbols) for side in (text[:place], text[place:])) < 3:
            return False
        places.add(place)
    return len(places) == 1


def _is_even(table: Table) -> bool:
    return len(set(map(len, table))) == 1


def _are_cells(table: Table) -> Job[bool]:
    return all(map(_CELL.fullmatch, set[str]().union(*(yield from mapping(set, table)))))


def _unframed(rows: Rows) -> tuple[list[str], int, bool]:
    """Return the rows without their bars, the width cut at the left, and whether both had bars."""
    texts = [line.text for line in rows.lines]
    has_left = all(text.lstrip().startswith("|") for text in texts)
    has_right = all(text.rstrip().endswith("|") for text in texts)
    if has_left != has_right and all(text.count("|") > 1 for text in texts):
        # Between bars, a space beyond the last one is a cell.
        has_left &= rows.are_labelled or not texts[0].startswith(" ")
        has_right &= not texts[0].endswith(" ")
    margin = texts[0].index("|") + 1 if has_left else 0
    texts = [text.partition("|")[2] for text in texts] if has_left else texts
    texts = [text.rpartition("|")[0] for text in texts] if has_right else texts
    return texts, margin, has_left and has_right


def _at_delimiters(texts: list[str], *, is_closed: bool) -> Job[Table | None]:
    for delimiter in "|,;\t":
        if not all(delimiter in text for text in texts):
            continue
        table = []
        for text in texts:
            yield None
            table.append([cell.strip() or EMPTY for cell in text.split(delimiter)])
        if _is_even(table) and (yield from _are_cells(table)):
            return table if is_closed and delimiter == "|" else _without_padding(table)
    return None


def _without_padding(table: Table) -> Table:
    """Return the table without empty columns at its sides, unless other cells are empty too."""
    used = [x for x, column in enumerate(zip(*table, strict=True)) if set(column) != {EMPTY}]
    inner = [row[used[0] : used[-1] + 1] for row in table] if used else table
    return table if any(EMPTY in row for row in inner) else inner


def _by_place(
    texts: list[str], width: int | None, start: int | None, is_closed: bool, are_labelled: bool
) -> Job[list[Table]]:
    """Return the tables in which cells stand at even steps, and a space at a step is a cell."""
    rows, places = [], set()
    for text in texts:
        yield None
        rows.append(_ATOM.findall(text))
        places |= {place for place, atom in enumerate(rows[-1]) if atom != EMPTY}
    if not places or any(mark in text for text in texts for mark in "|,;\t"):
        return []
    first, last = min(places), max(places)
    step = gcd(*(place - first for place in places)) or 1
    used, before, after = (last - first) // step + 1, first, min(map(len, rows)) - last - 1
    if used > SIDES[-1]:
        return []
    has_gaps = any(EMPTY in _cut(row, first, used, step) for row in rows)
    if start is not None and start <= first:
        before = first - start
    elif are_labelled and not is_closed:
        before = after = 0
    elif is_closed and step == 1 and before and after:
        before, after = before - 1, after - 1
    elif not (has_gaps or is_closed or width):
        return []
    tables = []
    for left, right in dict.fromkeys(_margins(before // step, max(0, after) // step, used, width)):
        yield None
        if has_gaps or left or right:
            begin, count = first - left * step, left + used + right
            tables.append([_cut(row, begin, count, step) for row in rows])
    return tables


def _margins(left: int, right: int, used: int, width: int | None) -> Iterator[tuple[int, int]]:
    """Yield how many columns of spaces on the left and right may be cells, and not an indent."""
    if width is None:
        if left + used + right <= SIDES[-1]:
            yield from [(left, right), (0, right), (left, 0)]
        yield 0, 0
    elif width >= used:
        for spare in (min(left, width - used), 0):
            yield spare, width - used - spare


def _cut(row: list[str], first: int, count: int, step: int) -> list[str]:
    cells = row[first : first + count * step : step]
    return cells + [EMPTY] * (count - len(cells))
