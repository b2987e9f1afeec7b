"""Finds out why no layout fits a position."""

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Position
from minesweeper.solver.answers import ContradictionError
from minesweeper.solver.clues import Clue, clues_by_cell, linked
from minesweeper.solver.facts import Facts
from minesweeper.solver.fewest import fewest_clues
from minesweeper.solver.survey import WORK_LIMIT
from minesweeper.solver.sweep import Budget, tally


def name_clash(position: Position, suspects: list[Cell]) -> Job[ContradictionError]:
    """Return a clash near the numbers at `suspects`, with no number in it to spare."""
    facts = Facts.seen_in(position)
    if broken := facts.broken_numbers():
        return ContradictionError((broken[0],))
    budget = Budget(WORK_LIMIT)

    def clash(clues: list[Clue]) -> Job[bool]:
        return not (yield from tally(clues, budget)).ways

    clues, suspected = (yield from facts.clues()), set(suspects)
    index = yield from clues_by_cell(clues)
    nearest = yield from linked([clue for clue in clues if clue.at in suspected], index)
    found = yield from fewest_clues(nearest, clash)
    return ContradictionError(tuple(sorted([clue.at for clue in found] if found else suspects)))
