"""Rough chances for a position that is past the limit of exact counting."""

from fractions import Fraction
from operator import mul

from minesweeper.jobs import Job
from minesweeper.records.slices import batches
from minesweeper.rules.grid import Cell
from minesweeper.solver.survey import Survey

# An estimate must never look like a certainty.
_LEAST, _MOST = 0.01, 0.99
_BORDERS_PER_SLICE = 50


def estimate_chances(result: Survey) -> Job[tuple[float, list[tuple[list[Cell], float]]]]:
    """The chance inland, then those of groups of cells.

    Each border is weighed as if the rest of the board were endless, at its average density.
    """
    density = _unsure(result.facts.mines_left / max(1, result.facts.unknown.bit_count()))
    mined, clear = Fraction(density / (1 - density)).limit_denominator(200).as_integer_ratio()
    chances: dict[Cell, float] = {}
    for _, tallies in batches(result.tallies, _BORDERS_PER_SLICE):
        for each in tallies:
            totals = len(each.ways)
            weights = [mined**extra * clear ** (totals - extra) for extra in range(totals)]
            layouts = sum(map(mul, each.ways, weights))
            for cells, counts in each.groups:
                chances |= dict.fromkeys(cells, sum(map(mul, counts, weights)) / layouts)
        yield None
    for _, clues in batches(result.left_out):
        for clue in clues:
            for cell in clue.cells:
                chances[cell] = max(chances.get(cell, 0), clue.mines / len(clue.cells))
        yield None
    groups = []
    for _, batch in batches(list(chances)):
        groups += [([cell], _unsure(chances[cell])) for cell in batch]
        yield None
    return density, groups


def _unsure(chance: float) -> float:
    return min(_MOST, max(_LEAST, chance))
