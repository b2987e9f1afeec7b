"""The numbers or letters along a grid's edges, and the letters that name its hidden cells.

A corner cell has three neighbours, so a count that runs past 3 into a corner is taken for labels.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise, product
from math import inf
from string import ascii_letters, ascii_lowercase, digits
from typing import NamedTuple

from minesweeper.formats.posted.lines import SEPARATORS, Line, is_written
from minesweeper.formats.posted.reading import Letters
from minesweeper.formats.posted.symbols import DIGITS, habit_of, is_known
from minesweeper.jobs import Job

MOST_IN_A_CORNER = 3
_LABEL = r"(\d{1,3}|[A-Za-z]{1,2})"
_LEFT = re.compile(
    rf"\s*+\|?\s*+(?:[Rr]ow ?|[Rry](?=\d))?{_LABEL}( *[:)>]|\.(?= )|[,;\t]|(?![^ |]))"
)
_RIGHT = re.compile(rf"(?:(?<=\|) ?|[ ,;\t]){_LABEL} ?\|?$")
_TOKEN = re.compile(rf"[^{SEPARATORS}:]+")
_LETTER_RUNS = re.compile(r"[aA]\w+|\w{3,}")


class Columns(NamedTuple):
    width: int
    start: int
    """The place in its line where the first label ends."""
    could_be_cells: bool


def _letters(index: int) -> str:
    """Return a column's name as a spreadsheet has it: a to z, then aa."""
    return (_letters(index // 26 - 1) if index >= 26 else "") + ascii_lowercase[index % 26]


_NUMBERINGS: list[Callable[[int], str]] = [
    str,
    lambda index: str(index % 10),
    lambda index: f"{index:02}",
    lambda index: (digits + ascii_lowercase)[index % 36],
]
_COUNTINGS = [(_letters, 0), *product(_NUMBERINGS, (0, 1))]


@lru_cache
def column_labels(text: str) -> Columns | None:
    tokens = list(_TOKEN.finditer(text.lower()))
    # The corner may hold a sign of its own, such as y\x.
    for labels in (tokens, tokens[1:] if tokens and len(tokens[0][0]) <= 3 else []):
        joined = "".join(label[0] for label in labels)
        if len(joined) < 2 or joined[0] not in "01a":
            continue
        for name, first in _COUNTINGS:
            width = length = 0
            while joined.startswith(label := name(first + width), length):
                width, length = width + 1, length + len(label)
            if length == len(joined) and width > 1 and len(labels) in (1, width):
                is_low = name is not _letters and first + width - 1 <= MOST_IN_A_CORNER
                if is_low and labels is not tokens and is_known(tokens[0][0]):
                    return None
                return Columns(width, labels[0].start() + len(name(first)) - 1, is_low)
    return None


def is_tens(text: str, columns: Columns) -> bool:
    """Return whether this line holds the first digits of labels that are written downwards."""
    tens = "".join(_TOKEN.findall(text))
    wanted = ("".join(str((first + n) // 10) for n in range(columns.width)) for first in (0, 1))
    return columns.width >= 10 and any(tens in (each, each.lstrip("0")) for each in wanted)


def without_row_labels(rows: list[Line], *, are_expected: bool) -> list[Line] | None:
    """Return the rows with spaces in place of their labels, or None if they have none."""
    left = [found for row in rows if (found := _LEFT.match(row.text))]
    right = [found for row in rows if (found := _RIGHT.search(row.text.rstrip()))]
    are_likely = are_expected or all(map(_is_set_apart, left))
    has_left = len(left) == len(rows) and _count_rows(left, are_likely)
    is_on_all = len(right) == len(rows)
    has_right = is_on_all and _count_rows(right, has_left and left[0][1] == right[0][1])
    if has_right:
        ends = zip(rows, right, strict=True)
        rows = [row._replace(text=row.text[: label.start()]) for row, label in ends]
    if has_left:
        rows = [_blanked(row, label) for row, label in zip(rows, left, strict=True)]
    return rows if has_left or has_right else None


def without_doubtful_labels(rows: list[Line]) -> list[Line] | None:
    """Take away a first column that counts the rows, but so low that it could be cells too."""
    left = [found for row in rows if (found := _LEFT.match(row.text)) and "|" not in found[0]]
    numbers = [int(found[1]) for found in left if found[1].isdecimal()]
    counts_up = all(below - above == 1 for above, below in pairwise(numbers))
    if len(numbers) == len(rows) > 1 and (counts_up or numbers == [3, 2, 1]):
        return [_blanked(row, label) for row, label in zip(rows, left, strict=True)]
    return None


def _blanked(row: Line, label: re.Match[str]) -> Line:
    return row._replace(text=" " * label.end() + row.text[label.end() :])


def _is_set_apart(label: re.Match[str]) -> bool:
    rest = label.string[label.end() :]
    has_own_bar = rest.lstrip().startswith("|") and "|" not in rest.strip(" |")
    return label[2].strip() in (":", ")", ">") or has_own_bar


def _count_rows(found: list[re.Match[str]], are_likely: bool) -> bool:
    labels = [label[1].lower() for label in found]
    for order, (name, first) in product((labels, labels[::-1]), _COUNTINGS):
        if order == [name(first + index) for index in range(len(order))]:
            most = 1 if name is _letters else MOST_IN_A_CORNER
            return are_likely or first + len(order) - 1 > most
    # Part of a board may begin anywhere.
    numbers = [int(label) for label in labels if label.isdecimal()]
    is_run = len(numbers) == len(labels) > 2 and all(b - a == 1 for a, b in pairwise(numbers))
    return is_run and numbers[-1] > MOST_IN_A_CORNER


def with_letters_hidden(lines: list[Line]) -> Job[tuple[list[Line], Letters] | None]:
    """Return the lines with `?` for a run of letters that each occur once, or None if none does.

    A row `a b c` over `1 2 1` is one. Along a side of a grid with other hidden cells, it is labels.
    """
    rows, seen = [], Counter[str]()
    for line in filter(is_written, lines):
        yield None
        rows.append(line.symbols)
        seen.update(rows[-1])
    once = "".join(letter if seen[letter] == 1 else " " for letter in ascii_letters)
    if not (run := max(_LETTER_RUNS.findall(once), key=len, default="")):
        return None
    names = set(run)
    has_head = bool(column_labels(next(filter(is_written, lines)).text))
    columns = ([row[end] for row in rows[top:]] for end in (0, -1) for top in {0, int(has_head)})
    edges = (rows[0], rows[-1], *columns)
    others = seen.keys() - names - DIGITS
    # A flag's F may lengthen the run past the labels, or cut it short of their end.
    could_be_labels = any(
        names.difference(edge) <= set("Ff") and "".join(sorted(edge)) in ascii_letters
        for edge in edges
    )
    if could_be_labels and any(habit_of(symbol).hidden < inf for symbol in others):
        return None
    hidden = str.maketrans(dict.fromkeys(run, "?"))
    lines = [line._replace(text=line.text.translate(hidden)) for line in lines]
    return lines, Letters(run[0], run[-1])
