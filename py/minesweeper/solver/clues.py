"""Numbers as constraints, and what comparing two of them proves."""

from collections import defaultdict
from typing import NamedTuple

from minesweeper.jobs import Job
from minesweeper.rules import Cell

_CLUES_PER_SLICE = 500


class Clue(NamedTuple):
    """The number `at` a cell says that exactly `mines` of `cells` are mines."""

    at: Cell
    cells: frozenset[Cell]
    mines: int

    @classmethod
    def supposing(cls, cells: frozenset[Cell], mines: int) -> "Clue":
        """Return a clue that no number on the board stands for."""
        return cls(-1, cells, mines)


def clues_by_cell(clues: list[Clue]) -> Job[dict[Cell, list[Clue]]]:
    index = defaultdict(list)
    for count, clue in enumerate(clues, 1):
        for cell in clue.cells:
            index[cell].append(clue)
        if count % _CLUES_PER_SLICE == 0:
            yield None
    return index


def linked(seeds: list[Clue], index: dict[Cell, list[Clue]]) -> Job[list[Clue]]:
    """Return the seeds and the clues that cells tie to them, nearest first. It uses up `index`."""
    found = list(seeds)
    seen = {clue.at for clue in seeds}
    for count, clue in enumerate(found, 1):
        for cell in clue.cells:
            for other in index.pop(cell, ()):
                if other.at not in seen:
                    seen.add(other.at)
                    found.append(other)
        if count % _CLUES_PER_SLICE == 0:
            yield None
    return found


def borders(clues: list[Clue]) -> Job[list[list[Clue]]]:
    """Split clues into groups that share no cell. Each is in reading order."""
    index, groups = (yield from clues_by_cell(clues)), []
    for count, clue in enumerate(clues, 1):
        if min(clue.cells) in index:
            groups.append(sorted((yield from linked([clue], index))))
        if count % _CLUES_PER_SLICE == 0:
            yield None
    return groups


def telling_pairs(clues: list[Clue]) -> Job[list[tuple[Clue, Clue]]]:
    """Return the pairs in which the second needs all its own cells and every mine of the first.

    So the cells that only the second touches are mines, and those of only the first are safe.
    """
    index, pairs = (yield from clues_by_cell(clues)), []
    for count, second in enumerate(clues, 1):
        for first in sorted({clue for cell in second.cells for clue in index[cell]}):
            surplus = second.mines - first.mines
            if surplus == len(second.cells - first.cells) and first.cells != second.cells:
                pairs.append((first, second))
        if count % _CLUES_PER_SLICE == 0:
            yield None
    return pairs
