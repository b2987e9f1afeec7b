"""Measures a board's depth: the most clues that a player must ever take together.

A round makes all the steps of the smallest size that proves anything, and opens the safe cells.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Layout
from minesweeper.solver.facts import Facts
from minesweeper.solver.steps import Step, StepFinder
from minesweeper.solver.survey import survey
from minesweeper.solver.sweep import Budget, TooHardError
from minesweeper.solver.trial import after_first_click

DEEP = 3
"""The size from which a round is deep."""
BOARD_LIMIT = 6_000_000
ROUND_LIMIT = 1_500_000
"""The most work for a board, and for one round's steps above size 3, in the units of `Budget`."""
_COST_OF_SURVEY = 100  # For each number, and for a hundred more.
_COST_OF_CLUE = 5
_CELLS_PER_UNIT = 100


@dataclass(frozen=True, slots=True)
class Rounds:
    """The size of each round, until every safe cell is open or no step is left."""

    sizes: tuple[int, ...]
    is_exact: bool = True
    """False if the work ran out. The board is then at least as deep as `depth` says."""
    needs_guess: bool = False
    """True if play is proven to get stuck. Such a board has no depth."""

    @property
    def depth(self) -> int:
        return max(self.sizes, default=0)

    @property
    def deep(self) -> int:
        """Return the number of rounds of size 3 or more."""
        return sum(size >= DEEP for size in self.sizes)


def rounds_of(layout: Layout, start: Cell) -> Job[Rounds]:
    """Return the rounds of a game that begins at the safe cell `start`."""
    return rounds_from(layout, [start])


def rounds_from(
    layout: Layout, given: Collection[Cell], silent: Collection[Cell] = ()
) -> Job[Rounds]:
    """Return the rounds from the safe cells `given`. Those in `silent` never show a number."""
    if not layout.mines.isdisjoint(given):
        raise ValueError("play cannot start on a mine")
    board = layout.grid.bitboard
    mines, speaking = board.mask(layout.mines), ~board.mask(silent)
    facts = after_first_click(layout.grid, mines, 0)
    facts.opened, facts.unknown = 0, board.everywhere ^ board.mask(given)
    budget, sizes, is_exact = Budget(BOARD_LIMIT), list[int](), True
    finder = StepFinder(budget)
    with suppress(TooHardError):
        while facts.unknown & ~mines:
            facts.opened |= facts.safe & speaking
            size = yield from small_round(facts, finder, DEEP)
            if not size:
                size, is_known = yield from _large_round(facts, budget)
                is_exact &= is_known
            if not size:
                return Rounds(tuple(sizes), is_exact and is_known, needs_guess=is_known)
            sizes.append(size)
        return Rounds(tuple(sizes), is_exact)
    return Rounds(tuple(sizes), is_exact=False)


def small_round(facts: Facts, finder: StepFinder, largest: int) -> Job[int]:
    """Learn what the next round proves, and return its size, or 0 if that is above `largest`."""
    budget, work = finder.budget, 10 + facts.board.area // _CELLS_PER_UNIT
    budget.spend(work)
    if budget.is_time_to_pause(work):
        yield 1 - facts.unknown.bit_count() / facts.board.area
    if facts.mines.bit_count() == facts.total_mines:
        facts.unknown = 0
        return 1
    if facts.read_numbers():
        return 1
    clues = yield from facts.clues()
    budget.spend(work + _COST_OF_CLUE * len(clues))
    for size in range(2, largest + 1):
        if _learn(facts, (yield from finder.find(size, facts, clues))):
            return size
    return 0


def _large_round(facts: Facts, budget: Budget) -> Job[tuple[int, bool]]:
    """Make a round above size 3. Return its size, or 0 if none is found, and whether that is sure.

    If its work runs out, the size is the least that it could be, and all that is forced is learnt.
    """
    clues = yield from facts.clues()
    budget.spend(_COST_OF_SURVEY * (len(clues) + 100))
    result = yield from survey(facts)
    safe, mines = result.forced()
    if not (safe or mines):
        return 0, result.exact
    targets = None if result.left_out else {*safe, *mines}
    finder, size = StepFinder(Budget(ROUND_LIMIT)), DEEP + 1
    try:
        while not _learn(facts, (yield from finder.find(size, facts, clues, targets))):
            size += 1
    except TooHardError:
        facts.learn(safe, mines)
        return size, False
    finally:
        budget.left -= ROUND_LIMIT - finder.budget.left
    return size, True


def _learn(facts: Facts, steps: list[Step]) -> bool:
    safe = [cell for step in steps for cell in step.safe]
    return bool(steps) and facts.learn(safe, [cell for step in steps for cell in step.mines])
