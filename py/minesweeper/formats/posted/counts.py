"""The mine count that goes with a grid."""

import re

from minesweeper.formats.posted.lines import Line
from minesweeper.formats.posted.prose import Remarks, Size
from minesweeper.formats.posted.reading import CountOnLine, OtherSize, error_at
from minesweeper.records.errors import Cause
from minesweeper.rules.grid import Grid


def count_in_figures(figures: list[Line], grid: Grid) -> CountOnLine | None:
    """Bare numbers beside a grid are its size, its mine count, or both."""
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


def count_in_words(remarks: Remarks, grid: Grid, flags: int) -> CountOnLine | OtherSize | None:
    """None unless the words give one count and no other. A part's mines are not the whole's."""
    sizes = _own_sizes(remarks, grid)
    if remarks.sizes and not sizes:
        return OtherSize(*remarks.sizes[0][:3])
    totals = {count.mines: count.line for count in remarks.counts if not count.is_left}
    totals |= {size.mines: size.line for size in sizes if size.mines is not None}
    totals = totals or {count.mines + flags: count.line for count in remarks.counts}
    if len(totals) != 1:
        return None
    mines, line = totals.popitem()
    return CountOnLine(line, mines) if mines < grid.area else None


def is_called_a_part(remarks: Remarks, grid: Grid) -> bool:
    """Tell whether the words say that the board is larger than this grid."""
    return bool(remarks.parts or (remarks.sizes and not _own_sizes(remarks, grid)))


def states_size(remarks: Remarks) -> bool:
    """Tell whether a size stands clear of any words that might give it to a mere part."""
    return any(size.line not in remarks.unclear for size in remarks.sizes)


def states_count(remarks: Remarks) -> bool:
    """Tell whether a count stands clear of any words that might give it to a larger board.

    People copy the mines left from the game's counter, whatever they show. So that count is in
    doubt beside such words on any line.
    """
    return any(
        not remarks.unclear if count.is_left else count.line not in remarks.unclear
        for count in remarks.counts
    )


def _own_sizes(remarks: Remarks, grid: Grid) -> list[Size]:
    sides = sorted([grid.width, grid.height])
    return [size for size in remarks.sizes if sorted([size.width, size.height]) == sides]
