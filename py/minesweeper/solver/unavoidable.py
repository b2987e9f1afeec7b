"""Risks that no play elsewhere can lower. Taking one at once costs nothing, and may bring news."""

from minesweeper.jobs import Job
from minesweeper.rules import Cell
from minesweeper.solver.endgame import list_layouts, prepare_endgame, tellers
from minesweeper.solver.survey import Survey
from minesweeper.solver.sweep import Budget
from minesweeper.solver.twins import unknown_twins
from minesweeper.solver.what_if import WhatIf

_POCKET_LAYOUTS = 200
_UNKNOWN_WITNESSES = 2  # More are seldom all mines.


def sealed_guess(result: Survey, budget: Budget) -> Job[Cell | None]:
    """Return the best guess in a border about which the rest of the board can tell nothing."""
    grid = result.facts.grid
    unknown = grid.bitboard.unpack(result.facts.unknown)
    for each in result.tallies:
        if len(each.ways) > 1 or each.ways[0] > _POCKET_LAYOUTS:
            continue  # If its total can vary, the mine count may yet tell.
        if budget.is_time_to_pause(len(each.cells)):
            yield None
        cells = sorted(each.cells)
        near = {other for cell in cells for other in grid.neighbours(cell) if unknown[other]}
        onlookers = near - each.cells
        if onlookers and each.ways[0] > 2:
            continue
        layouts = list_layouts(cells, each.clues, each.fewest, budget)
        if onlookers.isdisjoint(tellers(grid, each.cells, layouts)):
            endgame = yield from prepare_endgame(grid, cells, layouts, budget)
            return (yield from endgame.best())[0]
    return None


def lost_anyway(result: Survey, budget: Budget) -> Job[dict[Cell, int]]:
    """Return for each cell in how many layouts it is a mine, and is safe in that layout's twin.

    No player can win both twins, so this much of a cell's risk is not the cell's fault.
    """
    lost: dict[Cell, int] = {}
    bordering = frozenset().union(*[each.cells for each in result.tallies])
    for first, second, witnesses in unknown_twins(result.facts, bordering):
        if len(witnesses) > _UNKNOWN_WITNESSES:
            continue
        mines = first | witnesses
        twins = yield from WhatIf(result, [mines, second], budget).census([len(mines), 0])
        for cell in first | second:
            lost[cell] = max(lost.get(cell, 0), twins.layouts)
        yield None
    return lost
