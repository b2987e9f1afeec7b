"""Plays the drafts of a deep board, and remembers enough to play only what a change affects."""

from typing import NamedTuple

from minesweeper.jobs import Job
from minesweeper.rules import Board
from minesweeper.solver.depth import DEEP, small_round
from minesweeper.solver.facts import Facts
from minesweeper.solver.steps import StepFinder

SPAN = 600
"""The most cells that deep rounds are spread over. On a larger board they are the last to open."""
_GAP = 0.08
"""The share of the span that must be settled before each deep round, and after the last."""
_LARGEST_STEP = 4


class Moment(NamedTuple):
    """The masks of a game between two rounds."""

    opened: int
    unknown: int
    kept: int
    """The cells that must not change, as the opening or a deep round depends on them."""
    stage: int
    """The number of deep rounds that came when they were due."""
    due: float
    """The next deep round is due once no more than this many cells are unknown."""


class Draft(NamedTuple):
    """A layout, played until it is won, is stuck, or leaves no room for the deep rounds to come."""

    mines: int
    moments: list[Moment]
    is_stuck: bool = False

    @property
    def stage(self) -> int:
        return self.moments[-1].stage

    @property
    def progress(self) -> tuple[bool, int]:
        """Return a value by which, of two drafts at one stage, the greater has got further."""
        return (False, self.moments[-1].opened.bit_count()) if self.is_stuck else (True, 0)


class DraftPlayer:
    """A player who expects so many deep `rounds`. If `exactly`, any other leaves it stuck."""

    def __init__(self, size: Board, rounds: int, finder: StepFinder, *, exactly: bool) -> None:
        self._size, self._grid, self._board = size, size.grid, size.grid.bitboard
        self._rounds, self._finder, self._exactly = rounds, finder, exactly
        self.gap = min(SPAN, self._board.area) * min(_GAP, 0.4 / (rounds + 1))
        # Were these dealt at once, the walls would draw them from the rest and leave that bare.
        self._mines_per_wall = min(2, size.mines // (5 * rounds + 1)) * (self._board.area <= SPAN)

    def mines_at(self, stage: int) -> int:
        """Return how many mines a draft has at `stage`. The rest are saved for its next walls."""
        return self._size.mines - self._mines_per_wall * (self._rounds - stage)

    def replay(self, draft: Draft, mines: int) -> Job[Draft]:
        """Play `mines`, from the last moment of `draft` at which the change cannot be seen."""
        board, moved = self._board, mines ^ draft.mines
        if mines.bit_count() != draft.mines.bit_count():
            return self.play(mines, draft.moments[:1])
        changed = ~board.equal(board.count_near(mines), board.count_near(draft.mines))
        moments = draft.moments[:]
        while len(moments) > 1 and (moments[-1].opened & changed or moved & ~moments[-1].unknown):
            moments.pop()
        return self.play(mines, moments)

    def play(self, mines: int, moments: list[Moment]) -> Job[Draft]:
        """Play on from the last of `moments`, and add to them."""
        board, count = self._board, mines.bit_count()
        opened, unknown, kept, stage, due = moments[-1]
        numbers = board.count_near(mines) & 15 * board.everywhere
        facts = Facts(self._grid, board, count, numbers, opened, unknown, mines & ~unknown)
        while facts.unknown & ~mines:
            left = facts.unknown.bit_count()
            if left < self.gap * (self._rounds - stage):
                break
            is_due = stage < self._rounds and left <= due and count >= self.mines_at(stage + 1)
            largest = (DEEP if is_due else DEEP - 1) if self._exactly else _LARGEST_STEP
            size = yield from small_round(facts, self._finder, largest)
            if not size:
                return Draft(mines, moments, is_stuck=True)
            if is_due and size >= DEEP:
                kept, stage, due = kept | board.near(facts.opened), stage + 1, left - self.gap
            facts.opened |= facts.safe
            moments.append(Moment(facts.opened, facts.unknown, kept, stage, due))
        return Draft(mines, moments)
