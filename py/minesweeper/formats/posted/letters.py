"""The letters that name hidden cells, as in a row `a b c` over a row `1 2 1`."""

import re
from collections import Counter
from math import inf
from string import ascii_letters

from minesweeper.formats.posted.labels import column_labels
from minesweeper.formats.posted.lines import Line, is_written
from minesweeper.formats.posted.reading import Letters
from minesweeper.formats.posted.symbols import DIGITS, habit_of
from minesweeper.jobs import Job

_RUNS = re.compile(r"[aA]\w+|\w{3,}")


def with_letters_hidden(lines: list[Line]) -> Job[tuple[list[Line], Letters] | None]:
    """Return the lines with `?` for a run of letters that each occur once, or None if none does.

    Letters along one side of a grid that has other hidden cells are its labels.
    """
    rows, seen = [], Counter[str]()
    for line in filter(is_written, lines):
        yield None
        rows.append(line.symbols)
        seen.update(rows[-1])
    once = "".join(letter if seen[letter] == 1 else " " for letter in ascii_letters)
    if not (run := max(_RUNS.findall(once), key=len, default="")):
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
