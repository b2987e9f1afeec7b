"""Keeps what is proven up to date while a game goes on, with work only where it changed.

`survey` counts a whole position afresh, which for every move of a large game is too slow.
"""

from collections.abc import Iterable
from itertools import islice

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Grid
from minesweeper.solver.clues import Clue, telling_pairs
from minesweeper.solver.sweep import BORDER_LIMIT, Budget, Tally, tally

_CELLS_PER_SLICE = 500
_NEARBY_CLUES = 12
_WORK_PER_CLUE = 10
_UNKNOWN, _SAFE, _MINE, _OPEN = range(4)


class Tracker:
    """All that a game's numbers have proven so far, with no use of the mine count."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.safe: set[Cell] = set()
        """The cells that are proven safe, and not yet open."""
        self.mines: set[Cell] = set()
        self.unknown_cells = grid.area
        self.borders: dict[Cell, Tally] = {}
        """The counted borders, by their first number. All are there only after `recount`."""
        self._steps = grid.steps
        self._states = bytearray(grid.area)
        self._numbers = bytearray(grid.area)
        self._unread: set[Cell] = set()
        self._uncounted: set[Cell] = set()
        self._border_of: dict[Cell, Tally] = {}

    def open(self, cell: Cell, number: int) -> None:
        self.learn([cell], [])
        self.safe.remove(cell)
        self._states[cell], self._numbers[cell] = _OPEN, number
        self._unread.add(cell)

    def learn(self, safe: Iterable[Cell], mines: Iterable[Cell]) -> None:
        states = self._states
        for cells, state, proven in ((safe, _SAFE, self.safe), (mines, _MINE, self.mines)):
            for cell in cells:
                if states[cell] == _UNKNOWN:
                    states[cell] = state
                    proven.add(cell)
                    self.unknown_cells -= 1
                    self._unread.update(self._around(cell, _OPEN))

    def settle(self) -> Job[None]:
        """Learn all that single numbers prove."""
        read = 0
        while self._unread:
            clue = self._clue(self._unread.pop())
            self._forget_border(clue.at)
            if clue.mines == 0:
                self.learn(clue.cells, [])
            elif clue.mines == len(clue.cells):
                self.learn([], clue.cells)
            else:
                self._uncounted.add(clue.at)
            read += 1
            if read % _CELLS_PER_SLICE == 0:
                yield None

    def look_near(self, cell: Cell, budget: Budget) -> Job[None]:
        """Learn what the few numbers nearest to a cell prove together."""
        clues = self._linked(self._around(cell, _OPEN), _NEARBY_CLUES)
        self.learn(*(yield from tally(clues, budget)).forced())
        yield from self.settle()

    def recount(self, budget: Budget) -> Job[None]:
        """Learn all that the numbers prove, and count each border that has changed."""
        yield from self.settle()
        while self._uncounted:
            at = self._uncounted.pop()
            if not self._around(at, _UNKNOWN):
                continue
            self._uncounted.add(at)  # Until it is counted, for the work may run out.
            budget.spend(_WORK_PER_CLUE)
            clues = sorted(self._linked([at], BORDER_LIMIT + 1))
            budget.spend(min(budget.left, _WORK_PER_CLUE * len(clues)))
            yield None
            # Comparing numbers first cuts a long border into short ones.
            if len(clues) > _NEARBY_CLUES:
                for first, second in (yield from telling_pairs(clues)):
                    self.learn(first.cells - second.cells, second.cells - first.cells)
            if not self._unread:
                self._keep((yield from tally(clues, budget)))
            yield from self.settle()

    def borders_at(self, cells: Iterable[Cell]) -> list[Tally]:
        """Return the borders that any of these unknown cells is on."""
        found = (self._border_of[at] for cell in cells for at in self._around(cell, _OPEN))
        return list({border.clues[0].at: border for border in found}.values())

    def _keep(self, border: Tally) -> None:
        numbers = [clue.at for clue in border.clues]
        for at in numbers:
            self._forget_border(at)
        self._uncounted.difference_update(numbers)
        self._border_of |= dict.fromkeys(numbers, border)
        self.borders[numbers[0]] = border
        self.learn(*border.forced())

    def _forget_border(self, number: Cell) -> None:
        if border := self._border_of.get(number):
            del self.borders[border.clues[0].at]
            for clue in border.clues:
                del self._border_of[clue.at]
                self._uncounted.add(clue.at)

    def _linked(self, numbers: list[Cell], most: int) -> list[Clue]:
        """Return the clues of `numbers` and those that cells tie to them, nearest first."""
        found, seen, visited = list(map(self._clue, numbers)), set(numbers), set[Cell]()
        for clue in islice(found, most):
            for cell in sorted(clue.cells - visited):
                visited.add(cell)
                fresh = [at for at in self._around(cell, _OPEN) if at not in seen]
                seen.update(fresh)
                found += map(self._clue, fresh)
        return found[:most]

    def _clue(self, at: Cell) -> Clue:
        missing = self._numbers[at] - len(self._around(at, _MINE))
        return Clue(at, frozenset(self._around(at, _UNKNOWN)), missing)

    def _around(self, cell: Cell, state: int) -> list[Cell]:
        states = self._states
        return [cell + step for step in self._steps[cell] if states[cell + step] == state]
