"""Joins the borders' tallies with the rest of the board, under the total number of mines."""

from dataclasses import dataclass
from math import comb
from operator import mul

from minesweeper.jobs import Job
from minesweeper.rules import Cell
from minesweeper.solver.sweep import Tally

# Each weighed by the size of its numbers, which on a large board run to thousands of digits.
_PRODUCTS_PER_SLICE = 5000


@dataclass(frozen=True, slots=True)
class Census:
    """Counts of whole layouts: all of them, and those in which a given cell is a mine."""

    layouts: int
    groups: list[tuple[list[Cell], int]]
    inland: int
    """The number of layouts in which a given cell that touches no number is a mine."""


def take_census(tallies: list[Tally], inland_cells: int, mines: int) -> Job[Census]:
    spare = mines - sum([tally.fewest for tally in tallies])
    # The ways for the first few borders to hold 0, 1, 2… mines more than their fewest.
    leading = [[1]]
    work = 0
    for tally in tallies:
        leading.append(convolve(leading[-1], tally.ways))
        work += 5 + len(leading[-1]) * len(tally.ways)
        if work > _PRODUCTS_PER_SLICE:
            work = 0
            yield None
    together = leading.pop()
    # The ways to finish the layout after those borders, by the same number.
    endings = inland_ways(inland_cells, spare, len(together))
    by_extra = list(map(mul, together, endings))
    layouts = sum(by_extra)
    if not layouts:
        return Census(0, [], 0)
    inland_mines = sum(map(mul, by_extra, range(spare, -1, -1)))

    groups, weight = [], 1 + layouts.bit_length() // 500
    for tally in reversed(tallies):
        before = leading.pop()
        others = [sum(map(mul, before, endings[extra:])) for extra in range(len(tally.ways))]
        groups += [(cells, sum(map(mul, mined, others))) for cells, mined in tally.groups]
        endings = [sum(map(mul, tally.ways, endings[extra:])) for extra in range(len(before))]
        work += weight * (5 + (2 * len(before) + len(tally.groups)) * len(tally.ways))
        if work > _PRODUCTS_PER_SLICE:
            work = 0
            yield None
    return Census(layouts, groups, inland_mines // max(1, inland_cells))


def convolve(first: list[int], second: list[int]) -> list[int]:
    product = [0] * (len(first) + len(second) - 1)
    for i, ways in enumerate(second):
        for j, other in enumerate(first, i):
            product[j] += ways * other
    return product


def inland_ways(cells: int, mines: int, length: int) -> list[int]:
    """Return the ways to lay `mines`, then one fewer, and so on."""
    row: list[int] = []
    for count in range(mines, mines - length, -1):
        if not 0 <= count <= cells:
            row.append(0)
        elif row and row[-1]:
            row.append(row[-1] * (count + 1) // (cells - count))
        else:
            row.append(comb(cells, count))
    return row
