"""Finds cells about which the rest of the board can never tell anything, such as a closed 50/50."""

from contextlib import suppress
from dataclasses import replace

from minesweeper.rules.grid import Cell
from minesweeper.solver.clues import Clue
from minesweeper.solver.endgame import list_layouts
from minesweeper.solver.facts import Facts
from minesweeper.solver.survey import Survey
from minesweeper.solver.sweep import Budget, TooHardError

_MOST_CELLS = 20
_WORK = 2_000


def sealed_pocket(result: Survey, cell: Cell) -> frozenset[Cell]:
    """The pocket that `cell` is in, or nothing.

    Unlike the adviser's search, this reckons with safe cells that are not yet open.
    """
    facts = replace(result.facts)
    facts.learn(*result.forced())
    clues = facts.clues()
    with suppress(TooHardError):
        budget = Budget(_WORK)
        for seed in (clue for clue in clues if cell in clue.cells):
            if pocket := _grow(facts, clues, seed.cells, budget):
                return pocket
        # Where all that is unknown is one pocket, the mine count is part of its seal.
        rest = frozenset(facts.board.cells(facts.unknown))
        if len(rest) <= _MOST_CELLS:
            layouts = list_layouts(sorted(rest), clues, facts.mines_left, budget)
            if not _tellers(facts, rest, layouts):
                return rest
    return frozenset()


def _grow(
    facts: Facts, clues: list[Clue], cells: frozenset[Cell], budget: Budget
) -> frozenset[Cell]:
    """Take in the cells of each open number that could tell the layouts apart."""
    while len(cells) <= _MOST_CELLS:
        inside = [clue for clue in clues if clue.cells <= cells]
        totals = range(sum(clue.mines for clue in inside) + 1)
        layouts = [each for n in totals for each in list_layouts(sorted(cells), inside, n, budget)]
        tellers = _tellers(facts, cells, layouts)
        more = [clue.cells for clue in clues if clue.at in tellers]
        if not more:
            has_one_total = len({layout.bit_count() for layout in layouts}) == 1
            return cells if has_one_total and not tellers else frozenset()
        cells = cells.union(*more)
    return frozenset()


def _tellers(facts: Facts, cells: frozenset[Cell], layouts: list[int]) -> set[Cell]:
    """The cells outside, open or not, whose number depends on which layout it is."""
    grid, mines = facts.board.grid, facts.board.unpack(facts.mines)
    seen: dict[Cell, int] = {}
    for index, cell in enumerate(sorted(cells)):
        for other in grid.neighbours(cell):
            if other not in cells and not mines[other]:
                seen[other] = seen.get(other, 0) | 1 << index
    return {at for at, bits in seen.items() if len({(n & bits).bit_count() for n in layouts}) > 1}
