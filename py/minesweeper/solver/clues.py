"""Numbers as constraints, and what comparing two of them proves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from minesweeper.rules.grid import Cell


class Clue(NamedTuple):
    """The number `at` a cell says that exactly `mines` of `cells` are mines."""

    at: Cell
    cells: frozenset[Cell]
    mines: int

    @classmethod
    def supposing(cls, cells: frozenset[Cell], mines: int) -> "Clue":
        """One that no number on the board stands for."""
        return cls(-1, cells, mines)


def clues_by_cell(clues: Iterable[Clue]) -> dict[Cell, list[Clue]]:
    index: dict[Cell, list[Clue]] = {}
    for clue in clues:
        for cell in clue.cells:
            if cell in index:
                index[cell].append(clue)
            else:
                index[cell] = [clue]
    return index


def linked(seeds: list[Clue], index: dict[Cell, list[Clue]]) -> list[Clue]:
    """The seeds and all that shared cells tie to them, nearest first. Uses up `index`."""
    found = list(seeds)
    seen = {clue.at for clue in seeds}
    for clue in found:
        for cell in clue.cells:
            for other in index.pop(cell, ()):
                if other.at not in seen:
                    seen.add(other.at)
                    found.append(other)
    return found


def borders(clues: list[Clue]) -> list[list[Clue]]:
    """Split clues into groups that share no cell. Each is in reading order."""
    index = clues_by_cell(clues)
    return [sorted(linked([clue], index)) for clue in clues if min(clue.cells) in index]


def telling_pairs(clues: list[Clue]) -> Iterator[tuple[Clue, Clue]]:
    """Pairs in which the second needs all its own cells and every mine of the first.

    So the cells that only the second touches are mines, and those of only the first are safe.
    """
    index = clues_by_cell(clues)
    for second in clues:
        for first in sorted({clue for cell in second.cells for clue in index[cell]}):
            surplus = second.mines - first.mines
            if surplus == len(second.cells - first.cells) and first.cells != second.cells:
                yield first, second
