"""A grid's sides: a frame shows where the board ends, and dots where it goes on."""

import re

from minesweeper.formats.posted.lines import Line, is_written
from minesweeper.formats.posted.reading import Role
from minesweeper.formats.posted.symbols import PLAIN, habit_of
from minesweeper.records.crop import Side

_DOTS = r"(?:\.{3,4}|⋯|···)"
_ONLY_DOTS = re.compile(rf"\s*+(?:(?:\.{{2,}}+|{_DOTS}|[⋮⋱⋰])\s*+)++")
_DOTS_APART = {
    Side.LEFT: re.compile(rf"^\s*+{_DOTS}[ ,\t]"),
    Side.RIGHT: re.compile(rf"[ ,\t]{_DOTS}\s*+$"),
}
_RUN_OF_DOTS = {Side.LEFT: r"^\s*+\.{%d}", Side.RIGHT: r"\.{%d}\s*+$"}
_FRAME_LINE = re.compile(r"[+|]?[-=_‾¯\u2500-\u257f]{2,}[+|]?")


def without_dotted_lines(lines: list[Line]) -> tuple[list[Line], set[Side]]:
    """Empty a line of dots just above or below the rows, and return the sides so cut."""
    cut, kept = set(), list(lines)
    written = {index: line for index, line in enumerate(lines) if is_written(line)}
    others = (line for line in written.values() if not _ONLY_DOTS.fullmatch(line.text))
    symbols = {symbol for line in others for symbol in line.symbols}
    for index, dots in written.items():
        above, below = written.get(index - 1), written.get(index + 1)
        row = None if above and below else above or below
        if not (row and _ONLY_DOTS.fullmatch(dots.text)):
            continue
        beside = set(row.symbols)
        is_no_row = "." not in symbols | beside and _are_no_cells(symbols, beside)
        if is_no_row or not _could_be_a_row(dots, row):
            kept[index] = dots._replace(text="")
            cut.add(Side.BOTTOM if above else Side.TOP)
    return kept, cut


def _could_be_a_row(dots: Line, row: Line) -> bool:
    lengths = [[len(run) for run in line.runs] for line in (dots, row)]
    is_gapped = len(dots.text) == len(row.text) and len(lengths[0]) == 1
    return set(dots.symbols) <= set(".·") and (lengths[0] == lengths[1] or is_gapped)


def without_dotted_ends(rows: list[Line]) -> tuple[list[Line], set[Side]]:
    """Take away the dots with which rows begin or end, and return the sides so cut."""
    found = {side: [each.search(row.text) for row in rows] for side, each in _DOTS_APART.items()}
    cut = {side for side in found if any(found[side])}
    bare = _without(rows, [_DOTS_APART[side] for side in cut])
    is_even = len({len(row.symbols) for row in bare}) == 1
    if cut and (is_even or all(all(found[side]) for side in cut)):
        return bare, cut
    return _without_runs_of_dots(rows)


def _without_runs_of_dots(rows: list[Line]) -> tuple[list[Line], set[Side]]:
    """Take away two or more dots at the same end of every row, if they can hardly be cells.

    Nothing shows where such a run ends and blanks begin, so columns of blanks go with it.
    """
    texts = [row.text.strip() for row in rows]
    runs = {
        side: run
        for side, strip in ((Side.LEFT, str.lstrip), (Side.RIGHT, str.rstrip))
        if (run := min((len(text) - len(strip(text, ".")) for text in texts), default=0)) > 1
    }
    if not runs:
        return rows, set()
    inner = _without(rows, [re.compile(_RUN_OF_DOTS[side] % run) for side, run in runs.items()])
    symbols = {symbol for row in inner for symbol in row.symbols}
    ends = [0 if side is Side.LEFT else -1 for side in runs]
    beside = {row.symbols[end] for row in inner if row.symbols for end in ends}
    are_cells_spaced = all(len(row.runs) == len(row.symbols) > 1 for row in inner)
    is_apart = all(row.text[end].isspace() for row in inner if row.text for end in ends)
    if are_cells_spaced or (is_apart and symbols) or _are_no_cells(symbols, beside):
        return inner, set(runs)
    return rows, set()


def _are_no_cells(symbols: set[str], beside: set[str]) -> bool:
    """Tell whether dots can be neither hidden nor blank, among `symbols` and next to `beside`."""
    hidden = {each for each in symbols if PLAIN.get(each) is Role.HIDDEN}
    has_flags = any(habit_of(each).flag == 0 for each in symbols)
    if not hidden and (has_flags or symbols.isdisjoint(".0")):
        # Otherwise an x may be the flag, in a notation in which dots are hidden.
        hidden = {each for each in symbols if habit_of(each).hidden == 0}
    # A blank touches no hidden cell, and is not written in two ways.
    return bool(hidden) and bool(hidden & beside or "0" in symbols)


def _without(rows: list[Line], patterns: list[re.Pattern[str]]) -> list[Line]:
    for pattern in patterns:
        rows = [row._replace(text=pattern.sub("", row.text)) for row in rows]
    return rows


def framed_sides(lines: list[Line], rows: list[Line], *, are_labelled: bool) -> set[Side]:
    """Return the sides along which a line runs into a corner. `rows` are among `lines`.

    Lines between all the cells make a table and no frame, and so do two that set labels apart.
    """
    texts = [row.text.strip() for row in rows]
    if any("|" in text[1:-1] for text in texts):
        return set()
    bars = {Side.LEFT: str.startswith, Side.RIGHT: str.endswith}
    upright = {side for side, has in bars.items() if all(has(text, "|") for text in texts)}
    around = {line.number: line.text.strip() for line in lines}
    ends = {Side.TOP: rows[0].number - 1, Side.BOTTOM: rows[-1].number + 1}
    least = max(map(len, texts)) - 2
    rules = {n for n, text in around.items() if len(text) >= least and _FRAME_LINE.fullmatch(text)}
    level = {side for side, number in ends.items() if number in rules}
    sides = upright | level
    return sides if upright and level and (len(sides) == len(Side) or not are_labelled) else set()
