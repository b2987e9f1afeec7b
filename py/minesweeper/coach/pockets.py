"""Finds cells about which the rest of the board can never tell anything, such as a closed 50/50."""

from contextlib import suppress
from dataclasses import replace

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Grid
from minesweeper.solver.clues import Clue
from minesweeper.solver.endgame import list_layouts, tellers
from minesweeper.solver.survey import Survey
from minesweeper.solver.sweep import Budget, TooHardError

MOST_CELLS = 20
_WORK = 2_000


def sealed_pocket(result: Survey, cell: Cell) -> Job[frozenset[Cell]]:
    """Return the pocket that `cell` is in, if any, allowing for safe cells not yet open."""
    facts = replace(result.facts)
    facts.learn(*result.forced())
    grid, mines = facts.grid, set(facts.board.cells(facts.mines))
    yield None
    clues = yield from facts.clues()
    if pocket := (yield from pocket_around(grid, mines, clues, cell)):
        return pocket
    # Where all that is unknown is one pocket, the mine count is part of its seal.
    if facts.unknown.bit_count() <= MOST_CELLS:
        rest = frozenset(facts.board.cells(facts.unknown))
        with suppress(TooHardError):
            layouts = list_layouts(sorted(rest), clues, facts.mines_left, Budget(_WORK))
            yield None
            if tellers(grid, rest, layouts) <= mines:
                return rest
    return frozenset()


def pocket_around(
    grid: Grid, mines: set[Cell], clues: list[Clue], cell: Cell
) -> Job[frozenset[Cell]]:
    """Return the pocket of `cell` that numbers and known `mines` seal without the mine count."""
    budget = Budget(_WORK)
    with suppress(TooHardError):
        for seed in [clue for clue in clues if cell in clue.cells]:
            if pocket := (yield from _grow(grid, mines, clues, seed.cells, budget)):
                return pocket
    return frozenset()


def _grow(
    grid: Grid, mines: set[Cell], clues: list[Clue], cells: frozenset[Cell], budget: Budget
) -> Job[frozenset[Cell]]:
    """Take in the cells of each open number that could tell the layouts apart."""
    while len(cells) <= MOST_CELLS:
        inside, layouts = [clue for clue in clues if clue.cells <= cells], []
        for total in range(min(len(cells), sum(clue.mines for clue in inside)) + 1):
            layouts += list_layouts(sorted(cells), inside, total, budget)
        yield None
        telling = tellers(grid, cells, layouts) - mines
        more = [clue.cells for clue in clues if clue.at in telling]
        if not more:
            has_one_total = len({layout.bit_count() for layout in layouts}) == 1
            return cells if has_one_total and not telling else frozenset()
        cells = cells.union(*more)
    return frozenset()
