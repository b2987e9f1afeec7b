"""Counts a position again under a supposition, sweeping only the borders that it touches."""

from minesweeper.jobs import Job
from minesweeper.rules import Cell
from minesweeper.solver.census import Census, take_census
from minesweeper.solver.clues import Clue
from minesweeper.solver.survey import Survey, joining_work
from minesweeper.solver.sweep import Budget, Sweep, Tally


class WhatIf:
    """A recount that supposes a number of mines in each of some sets of unknown cells."""

    def __init__(self, result: Survey, sets: list[frozenset[Cell]], budget: Budget) -> None:
        cells = frozenset().union(*sets)
        touched = [each for each in result.tallies if not each.cells.isdisjoint(cells)]
        self._sets = sets
        self._budget = budget
        self._mines = result.facts.mines_left
        self._others = [each for each in result.tallies if each.cells.isdisjoint(cells)]
        self._clues = [clue for each in touched for clue in each.clues]
        self._sweep = Sweep(self._with([0] * len(sets)))
        newly_bordering = len(self._sweep.cells) - sum([len(each.cells) for each in touched])
        self.inland_cells = result.inland_cells - newly_bordering
        self._joining_work = joining_work(result.tallies, result.inland_cells)

    def census(self, mines: list[int]) -> Job[Census]:
        tallies = yield from self.tallies(mines)
        if not tallies[-1].ways:
            return Census(0, [], 0)
        return (yield from take_census(tallies, self.inland_cells, self._mines))

    def tallies(self, mines: list[int]) -> Job[list[Tally]]:
        """Return all the borders. The last is the one that the supposition has changed."""
        self._budget.spend(self._joining_work)
        return [*self._others, (yield from self._sweep.count(self._with(mines), self._budget))]

    def _with(self, mines: list[int]) -> list[Clue]:
        supposed = zip(self._sets, mines, strict=True)
        return [Clue.supposing(cells, count) for cells, count in supposed] + self._clues
