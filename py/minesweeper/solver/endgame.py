"""Plays a small position perfectly, by trying every way to go on against every layout.

A set of layouts is one integer, with a bit for each. The search finds the most of them that one
strategy can win.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

from minesweeper.jobs import Job, Result
from minesweeper.rules import Cell, Grid
from minesweeper.solver.clues import Clue
from minesweeper.solver.sweep import Budget

_POOLS_PER_SLICE = 300


@dataclass(frozen=True, slots=True)
class _Opening:
    """The layouts in which a cell is safe, and the same split by the number that it shows."""

    cell: Cell
    safe: int
    by_number: list[int]


class _SliceOverError(Exception):
    """The end of a slice. The search then starts again, and remembers what it had finished."""


def list_layouts(cells: list[Cell], clues: list[Clue], mines: int, budget: Budget) -> list[int]:
    """Return every way to lay `mines` on `cells`, each with a bit for each cell."""
    bit = {cell: 1 << index for index, cell in enumerate(cells)}
    layouts, free = [0], set(cells)
    for clue in [*clues, Clue.supposing(frozenset(cells), mines)]:
        fresh = [bit[cell] for cell in sorted(clue.cells & free)]
        free -= clue.cells
        within = sum([bit[cell] for cell in clue.cells])
        longer = []
        for layout in layouts:
            needed = clue.mines - (layout & within).bit_count()
            if needed >= 0 and 0 <= mines - layout.bit_count() - needed <= len(free):
                longer += [layout + sum(more) for more in combinations(fresh, needed)]
        budget.spend(len(longer) // 20)
        layouts = longer
    return layouts


def tellers(grid: Grid, cells: frozenset[Cell], layouts: list[int]) -> set[Cell]:
    """Return the cells outside `cells` whose number depends on which of their layouts it is."""
    seen: dict[Cell, int] = {}
    for index, cell in enumerate(sorted(cells)):
        for other in set(grid.neighbours(cell)) - cells:
            seen[other] = seen.get(other, 0) | 1 << index
    return {at for at in seen if len({(each & seen[at]).bit_count() for each in layouts}) > 1}


def prepare_endgame(
    grid: Grid, cells: list[Cell], layouts: list[int], budget: Budget
) -> Job["Endgame"]:
    openings = []
    bit = {cell: 1 << index for index, cell in enumerate(cells)}
    for cell, own in bit.items():
        near = sum([bit.get(other, 0) for other in grid.neighbours(cell)])
        pools = [0] * 9
        for index, layout in enumerate(layouts):
            if not layout & own:
                pools[(layout & near).bit_count()] |= 1 << index
        openings.append(_Opening(cell, sum(pools), [pool for pool in pools if pool]))
        yield None
    return Endgame(openings, len(layouts), budget)


class Endgame:
    def __init__(self, openings: list[_Opening], layouts: int, budget: Budget) -> None:
        self._all = (1 << layouts) - 1
        self._budget = budget
        self._wins: dict[int, int] = {}
        self._slice_left = 0
        self._openings = openings

    def best(self) -> Job[tuple[Cell, int]]:
        """Return the cell to open, and how many of the layouts that wins."""
        wins, opening = yield from self._sliced(lambda: self._best_guess(self._all, self._openings))
        return (opening or max(self._openings, key=lambda o: o.safe.bit_count())).cell, wins

    def wins(self, cell: Cell) -> Job[int]:
        """Return how many of the layouts can be won by opening this cell first."""
        pools = next(each.by_number for each in self._openings if each.cell == cell)
        return self._sliced(lambda: sum(self._most_wins(pool, self._openings) for pool in pools))

    def _sliced(self, search: Callable[[], Result]) -> Job[Result]:
        while True:
            self._budget.spend(_POOLS_PER_SLICE)
            self._slice_left = _POOLS_PER_SLICE
            with suppress(_SliceOverError):
                return search()
            yield None

    def _most_wins(self, pool: int, openings: list[_Opening]) -> int:
        if not pool & pool - 1:
            return 1
        if pool in self._wins:
            return self._wins[pool]
        self._slice_left -= 1
        if self._slice_left < 0:
            raise _SliceOverError
        for opening in openings:
            if pool & opening.safe == pool:
                parts = [pool & number for number in opening.by_number if pool & number]
                if len(parts) > 1:  # News at no risk is never a mistake.
                    wins = sum([self._most_wins(part, openings) for part in parts])
                    break
        else:
            wins = self._best_guess(pool, openings)[0]
        self._wins[pool] = wins
        return wins

    def _best_guess(self, pool: int, openings: list[_Opening]) -> tuple[int, _Opening | None]:
        """Return the most wins and their opening, or None if none beats a bet on one layout."""
        telling = []
        for opening in openings:
            if safe := pool & opening.safe:
                for number in opening.by_number:
                    if part := safe & number:
                        if part != safe:
                            telling.append((-safe.bit_count(), opening.cell, opening))
                        break
        telling.sort()
        # A cell that can show only one number now will never tell anything later either.
        openings = [opening for _, _, opening in telling]
        most, best = 1, None
        for opening in openings:
            hope = (pool & opening.safe).bit_count()
            if hope <= most:
                break
            for number in opening.by_number:
                if part := pool & number:
                    hope -= part.bit_count() - self._most_wins(part, openings)
                    if hope <= most:
                        break
            else:
                most, best = hope, opening
        return most, best
