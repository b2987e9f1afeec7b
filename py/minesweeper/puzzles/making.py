"""Makes puzzles: deals mines, shows all, and takes away whatever a player can do without."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from minesweeper.jobs import Job
from minesweeper.puzzles.puzzle import DEPTHS, PUZZLE_SIDES, Puzzle
from minesweeper.records import Cause
from minesweeper.rules import Board, Cell, Layout, Shape
from minesweeper.rules.errors import RefusalError
from minesweeper.solver.answers import NoBoardError
from minesweeper.solver.depth import rounds_from, small_round
from minesweeper.solver.facts import Facts
from minesweeper.solver.messages import Errand
from minesweeper.solver.steps import StepFinder
from minesweeper.solver.sweep import Budget, TooHardError

WORK_LIMIT = 30_000_000
_ENDLESS = {1: (6, 6, 11), 2: (6, 6, 13), 3: (6, 6, 13), 4: (7, 7, 18), 5: (7, 7, 18)}


def endless_board(shape: Shape, depth: int) -> Board:
    """Return a board that suits puzzles of this shape and depth."""
    return Board(*_ENDLESS[depth], shape=shape)


@dataclass(frozen=True)
class MakePuzzle(Errand[Puzzle]):
    """Asks the solver's worker for a puzzle."""

    board: Board
    depth: int

    def job(self, random: Random) -> Job[Puzzle]:
        return make(self.board, self.depth, random)


def make(board: Board, depth: int, random: Random) -> Job[Puzzle]:
    """Return a puzzle of just this depth, or raise `NoBoardError`."""
    if board.width not in PUZZLE_SIDES or board.height not in PUZZLE_SIDES:
        raise RefusalError(Cause.PUZZLE_SIZE, least=PUZZLE_SIDES[0], most=PUZZLE_SIDES[-1])
    if depth not in DEPTHS:
        raise ValueError(f"the depth must be from {DEPTHS[0]} to {DEPTHS[-1]}, not {depth!r}")
    budget = Budget(WORK_LIMIT)
    with suppress(TooHardError):
        while True:
            draft = Draft(board, depth, random, budget)
            yield from draft.hide()
            yield from draft.silence()
            rounds = yield from rounds_from(draft.layout, draft.given, draft.silent)
            if rounds.is_exact and rounds.depth == depth:
                return Puzzle(draft.layout, frozenset(draft.given), frozenset(draft.silent), depth)
    raise NoBoardError(f"found no {board} puzzle of depth {depth}")


class Draft:
    """A puzzle in the making, which steps of up to `depth` clues can always finish."""

    def __init__(
        self, board: Board, depth: int, random: Random, budget: Budget, *, uses_count: bool = True
    ) -> None:
        self._depth, self._random, self._finder = depth, random, StepFinder(budget)
        self._total = board.mines if uses_count else None
        cells = self._shuffled(range(board.grid.area))
        self.layout = Layout(board.grid, frozenset(cells[: board.mines]))
        self.given, self.silent = set(cells[board.mines :]), set[Cell]()
        self._bits = bits = board.grid.bitboard
        self._mines = bits.mask(self.layout.mines)
        self._numbers = bits.count_near(self._mines) & 15 * bits.everywhere

    def hide(self) -> Job[None]:
        for cell in self._shuffled(self.given):
            only = self._bits.only(cell)
            if (yield from self._play([self._start() | only], only, 0)):
                self.given.remove(cell)

    def silence(self, most: int | None = None) -> Job[None]:
        bits, way = self._bits, [self._start()]
        for cell in self._shuffled(bits.cells(bits.everywhere ^ self._mines)):
            if len(self.silent) == most:
                return
            only = bits.only(cell)
            trial = way[: 1 + sum(bool(unknown & only) for unknown in way)]
            if (yield from self._play(trial, bits.near(only), only | bits.mask(self.silent))):
                self.silent.add(cell)
                way = trial

    def _start(self) -> int:
        return self._bits.everywhere ^ self._bits.mask(self.given)

    def _play(self, way: list[int], goal: int, silent: int) -> Job[bool]:
        grid, mines = self.layout.grid, self._mines
        facts = Facts(grid, self._bits, self._total, self._numbers, 0, way[-1], mines & ~way[-1])
        while facts.unknown & goal and facts.unknown & ~mines:
            facts.opened |= facts.safe & ~silent
            if not (yield from small_round(facts, self._finder, self._depth)):
                return False
            way.append(facts.unknown)
        return True

    def _shuffled(self, cells: Iterable[Cell]) -> list[Cell]:
        # Of all its methods, only `random` is promised to stay the same in every Python.
        return sorted(sorted(cells), key=lambda _: self._random.random())
