"""The chance of a mine in each hidden cell."""

from fractions import Fraction
from operator import mul

from minesweeper.jobs import Job, batches
from minesweeper.rules import Cell, Position
from minesweeper.solver.answers import ContradictionError, Odds
from minesweeper.solver.clash import name_clash
from minesweeper.solver.facts import Facts
from minesweeper.solver.survey import Survey, survey

_LARGE_AREA = 1000
_BORDERS_PER_SLICE = 50


def examine(position: Position) -> Job[Survey]:
    """Survey a position, or raise `ContradictionError`."""
    facts = Facts.seen_in(position)
    yield from facts.settle()
    # Where borders can be long, comparing numbers first cuts them into short ones.
    while position.grid.area > _LARGE_AREA and (yield from facts.compare_numbers()):
        yield from facts.settle()
        yield None
    if broken := facts.broken_numbers():
        raise (yield from name_clash(position, broken[:1]))
    result = yield from survey(facts)
    for each in result.tallies:
        if not each.ways:
            raise (yield from name_clash(position, [clue.at for clue in each.clues]))
    fewest = facts.mines.bit_count() + sum(each.fewest for each in result.tallies)
    most = fewest + result.inland_cells + sum(len(each.ways) - 1 for each in result.tallies)
    is_in_range = position.mines is None or fewest <= position.mines <= most
    if not (result.census.layouts if result.census else is_in_range):
        raise ContradictionError((), (fewest, most))
    return result


def find_odds(position: Position) -> Job[Odds]:
    return (yield from weigh((yield from examine(position))))


def weigh(result: Survey) -> Job[Odds]:
    facts, census, board = result.facts, result.census, result.facts.board
    layouts: int | None = None
    inland: float | None = None
    groups: list[tuple[list[Cell], float]] = []
    if census and result.exact:
        layouts, inland = census.layouts, census.inland / census.layouts
        for _, batch in batches(census.groups):
            yield None
            groups += [(cells, mined / layouts) for cells, mined in batch]
    elif facts.total_mines is not None:
        inland, groups = yield from _estimate(result)
    by_kind = (0.0, None, 1.0, inland)
    kinds = board.unpack(facts.opened + facts.silent + 2 * facts.mines + 3 * facts.unknown)
    chances = [by_kind[kind] for kind in kinds]
    yield None
    safe, mines = result.forced()
    for cells, chance in (*groups, (safe, 0.0), (mines, 1.0)):
        for cell in cells:
            chances[cell] = chance
    safe, mines = safe + board.cells(facts.safe), mines + board.cells(facts.mines)
    return Odds(chances, frozenset(safe), frozenset(mines), layouts)


def _estimate(result: Survey) -> Job[tuple[float, list[tuple[list[Cell], float]]]]:
    """Return rough chances, inland and for groups of cells, where exact ones cost too much."""
    # Each border is weighed as if the rest of the board were endless, at its average density.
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
    """Keep an estimate from looking like a certainty."""
    return min(0.99, max(0.01, chance))
