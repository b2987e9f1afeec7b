"""The chance of a mine in each hidden cell."""

from minesweeper.jobs import Job, finish
from minesweeper.records.slices import batches
from minesweeper.rules.position import Position
from minesweeper.solver.answers import ContradictionError, Odds
from minesweeper.solver.clash import name_clash
from minesweeper.solver.estimate import estimate_chances
from minesweeper.solver.facts import Facts
from minesweeper.solver.survey import Survey, survey

_LARGE_AREA = 1000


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
    if not result.is_possible:
        raise ContradictionError((), result.possible_mines())
    return result


def find_odds(position: Position) -> Job[Odds]:
    return (yield from weigh((yield from examine(position))))


def odds_of(result: Survey) -> Odds:
    return finish(weigh(result))


def weigh(result: Survey) -> Job[Odds]:
    facts, census, board = result.facts, result.census, result.facts.board
    inland: float | None
    if census and result.exact:
        layouts, inland = census.layouts, census.inland / census.layouts
        groups = []
        for _, batch in batches(census.groups):
            yield None
            groups += [(cells, mined / layouts) for cells, mined in batch]
    elif facts.total_mines is None:
        layouts, inland, groups = None, None, []
    else:
        layouts = None
        inland, groups = yield from estimate_chances(result)
    by_kind = (0.0, None, 1.0, inland)
    kinds = board.unpack(facts.opened + 2 * facts.mines + 3 * facts.unknown)
    chances = [by_kind[kind] for kind in kinds]
    yield None
    safe, mines = result.forced()
    for cells, chance in (*groups, (safe, 0.0), (mines, 1.0)):
        for cell in cells:
            chances[cell] = chance
    return Odds(
        chances,
        frozenset(safe + board.cells(facts.safe)),
        frozenset(mines + board.cells(facts.mines)),
        layouts,
    )
