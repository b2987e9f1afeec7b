"""Rough chances for a position that is past the limit of exact counting."""

from fractions import Fraction
from operator import mul

from minesweeper.rules.grid import Cell
from minesweeper.solver.survey import Survey

# An estimate must never look like a certainty.
_LEAST, _MOST = 0.01, 0.99


def estimate_chances(result: Survey) -> tuple[float, list[tuple[list[Cell], float]]]:
    """The chance inland, then those of groups of cells.

    Each border is weighed as if the rest of the board were endless, at its average density.
    """
    density = _unsure(result.facts.mines_left / max(1, result.facts.unknown.bit_count()))
    mined, clear = Fraction(density / (1 - density)).limit_denominator(200).as_integer_ratio()
    chances: dict[Cell, float] = {}
    for each in result.tallies:
        totals = len(each.ways)
        weights = [mined**extra * clear ** (totals - extra) for extra in range(totals)]
        layouts = sum(map(mul, each.ways, weights))
        for cells, counts in each.groups:
            chances |= dict.fromkeys(cells, sum(map(mul, counts, weights)) / layouts)
    for clue in result.left_out:
        for cell in clue.cells:
            chances[cell] = max(chances.get(cell, 0), clue.mines / len(clue.cells))
    return density, [([cell], _unsure(chance)) for cell, chance in chances.items()]


def _unsure(chance: float) -> float:
    return min(_MOST, max(_LEAST, chance))
