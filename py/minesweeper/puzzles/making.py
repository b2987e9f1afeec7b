"""Makes a puzzle of a given depth, by carving drafts until one needs it."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from minesweeper.jobs import Job
from minesweeper.puzzles.draft import Draft
from minesweeper.puzzles.puzzle import DEPTHS, Puzzle, check_sides
from minesweeper.rules import Board, Shape
from minesweeper.solver.answers import NoBoardError
from minesweeper.solver.depth import DEEP, rounds_from
from minesweeper.solver.messages import Errand
from minesweeper.solver.sweep import Budget, TooHardError

WORK_LIMIT = 20_000_000
"""The most work for a puzzle, in the units of `Budget`."""
MOST_DRAFTS = 500
_QUICK_PATIENCE, _PATIENCE = 5, 20
"""The drafts after which one round of the full depth will do: up to depth 3, and above it."""
_ENDLESS = ("6x6x12", "6x6x13", "6x6x14", "7x7x19", "7x7x19")
_ENDLESS_WRAPPED = ("6x6x9", "6x6x11", "5x5x8", "5x5x9", "5x5x9")
"""Where every number touches eight cells, steps are far more work to rule out, and to find."""


def endless_board(shape: Shape, depth: int) -> Board:
    """Return a board that suits puzzles of this shape and depth, and on which they come soon."""
    sizes = _ENDLESS_WRAPPED if shape is Shape.WRAP else _ENDLESS
    return Board.parse(f"{shape}-{sizes[DEPTHS.index(depth)]}")


@dataclass(frozen=True)
class MakePuzzle(Errand[Puzzle]):
    """Asks the solver's worker for a puzzle."""

    board: Board
    depth: int

    def job(self, random: Random) -> Job[Puzzle]:
        return make(self.board, self.depth, random)


def make(board: Board, depth: int, random: Random) -> Job[Puzzle]:
    """Return a puzzle of just this depth, if it can with two such rounds, or raise `NoBoardError`.

    The same state of `random` gives the same puzzle in every Python.
    """
    check_sides(board.grid)
    if type(depth) is not int or depth not in DEPTHS:
        raise ValueError(f"expected a depth from {DEPTHS[0]} to {DEPTHS[-1]}, but got {depth!r}")
    budget, found = Budget(WORK_LIMIT), None
    with suppress(TooHardError):
        for drafts in range(1, MOST_DRAFTS + 1):
            puzzle = yield from Draft(board, depth, random, budget).carve()
            rounds = yield from rounds_from(puzzle.layout, puzzle.given, puzzle.silent)
            if rounds.is_exact and rounds.depth == depth:
                if rounds.sizes.count(depth) > 1:
                    return puzzle
                found = puzzle
            if found and drafts >= (_PATIENCE if depth > DEEP else _QUICK_PATIENCE):
                break
    if not found:
        advice = f"try a board like {endless_board(board.shape, depth)}"
        raise NoBoardError(f"found no {board} puzzle of depth {depth}; {advice}")
    return found
