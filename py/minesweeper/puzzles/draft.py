"""A puzzle in the making: all is shown at first, and then what a player can do without goes."""

from collections.abc import Iterable
from random import Random

from minesweeper.jobs import Job
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.rules import Board, Cell, Layout
from minesweeper.solver.depth import small_round
from minesweeper.solver.facts import Facts
from minesweeper.solver.steps import StepFinder
from minesweeper.solver.survey import survey
from minesweeper.solver.sweep import Budget

_COST_OF_CELL = 25
"""The work of a survey for each unknown cell, in the units of `Budget`."""


class Draft:
    """A deal that steps of up to `depth` clues can finish, though smaller ones may do.

    Its jobs raise `TooHardError` once `budget` is spent. A *state* is the mask of unknown cells.
    """

    def __init__(
        self, board: Board, depth: int, random: Random, budget: Budget, *, uses_count: bool = True
    ) -> None:
        self._depth, self._random, self._finder = depth, random, StepFinder(budget)
        self._count = board.mines if uses_count else None
        cells = self._shuffled(range(board.grid.area))
        self._layout = Layout(board.grid, frozenset(cells[: board.mines]))
        self._bits = bits = board.grid.bitboard
        self._start = self._mines = bits.mask(self._layout.mines)
        self._silent = 0
        self._numbers = bits.count_near(self._mines) & 15 * bits.everywhere

    def carve(self, most_silent: int | None = None) -> Job[Puzzle]:
        """Hide each cell that can be hidden, and then silence numbers. The depth is a ceiling."""
        bits = self._bits
        safe = bits.cells(bits.everywhere ^ self._mines)
        for cell in map(bits.only, self._shuffled(safe)):
            # Once the cell is proven, play knows all that it started with before.
            if (yield from self._settles(cell, [self._start | cell], silent=0)):
                self._start |= cell
        way = [self._start]
        for cell in map(bits.only, self._shuffled(safe)):
            if self._silent.bit_count() == most_silent:
                break
            # A number is of no use before its cell opens, or after its neighbours are settled.
            trial = way[: 1 + sum([bool(state & cell) for state in way])]
            if (yield from self._settles(bits.near(cell), trial, self._silent | cell)):
                self._silent, way = self._silent | cell, trial
        given, silent = bits.cells(bits.everywhere ^ self._start), bits.cells(self._silent)
        return Puzzle(self._layout, frozenset(given), frozenset(silent), self._depth)

    def _settles(self, goal: int, way: list[int], silent: int) -> Job[bool]:
        """Play on from the last state of `way`, adding to it. Tell whether `goal` gets settled."""
        grid, mines = self._layout.grid, self._mines
        facts = Facts(grid, self._bits, self._count, self._numbers, 0, way[-1], mines & ~way[-1])
        while facts.unknown & goal and facts.unknown & ~mines:
            facts.opened |= facts.safe & ~silent
            if not (yield from self._advance(facts)):
                return False
            way.append(facts.unknown)
        return True

    def _advance(self, facts: Facts) -> Job[bool]:
        """Make a round, and tell whether there was one of at most this depth."""
        if (yield from small_round(facts, self._finder, min(self._depth, 2))):
            return True
        if self._depth <= 2:
            return False
        # Most trials end where nothing at all is proven, which a count shows sooner than a search.
        self._finder.budget.spend(_COST_OF_CELL * facts.unknown.bit_count())
        yield None
        safe, mines = (yield from survey(facts)).forced()
        clues = yield from facts.clues()
        for size in range(3, self._depth + 1) if safe or mines else ():
            if steps := (yield from self._finder.find(size, facts, clues, {*safe, *mines})):
                for step in steps:
                    facts.learn(step.safe, step.mines)
                return True
        return False

    def _shuffled(self, cells: Iterable[Cell]) -> list[Cell]:
        # Of its methods, only `random` is promised to stay the same in every Python.
        return sorted(cells, key=lambda _: self._random.random())
