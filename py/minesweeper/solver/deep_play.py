"""Plays the drafts of a deep board, and remembers enough to play only what a change affects."""

from typing import NamedTuple

from minesweeper.jobs import Job
from minesweeper.rules import Board
from minesweeper.solver.depth import DEEP, small_round
from minesweeper.solver.facts import Facts
from minesweeper.solver.steps import StepFinder

_GAP = 0.08
"""The share of the zone that must be settled before each deep round, and after the last."""
_GAPS_PER_ROUND = 2.5
"""The room that is left for each deep round to come, so that its wall has a choice of places."""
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
    """A player who expects so many deep `rounds` among the first `zone` cells.

    If `exactly`, any other deep round leaves it stuck.
    """

    def __init__(
        self, size: Board, zone: int, rounds: int, finder: StepFinder, *, exactly: bool
    ) -> None:
        self._size, self._grid, self._board = size, size.grid, size.grid.bitboard
        self._rounds, self._finder, self._exactly = rounds, finder, exactly
        self._outside = self._board.area - zone
        self._gap = zone * _GAP * min(1, 3 / max(1, rounds))
        # Were these dealt at once, the walls would draw them from the rest and leave that bare.
        self._mines_per_wall = 0 if self._outside else min(3, size.mines // (3 * rounds + 1))

    def mines_at(self, stage: int) -> int:
        """Return how many mines a draft has at `stage`. The rest are saved for its next walls."""
        return self._size.mines - self._mines_per_wall * (self._rounds - stage)

    def _room_at(self, stage: int) -> float:
        """Return how many cells must still be unknown for the next deep round."""
        return self._outside + self._gap * (1 + _GAPS_PER_ROUND * (self._rounds - stage - 1))

    def begin(self, mines: int, opening: int) -> Job[Draft]:
        unknown = self._board.everywhere ^ opening
        due = unknown.bit_count() - self._gap
        return self._play(mines, [Moment(opening, unknown, opening, 0, due)])

    def replay(self, draft: Draft, mines: int) -> Job[Draft]:
        """Play `mines`, from the last moment of `draft` at which the change cannot be seen."""
        board, moved = self._board, mines ^ draft.mines
        if mines.bit_count() != draft.mines.bit_count():
            return self._play(mines, draft.moments[:1])
        changed = ~board.equal(board.count_near(mines), board.count_near(draft.mines))
        moments = draft.moments[:]
        while len(moments) > 1 and (moments[-1].opened & changed or moved & ~moments[-1].unknown):
            moments.pop()
        return self._play(mines, moments)

    def _play(self, mines: int, moments: list[Moment]) -> Job[Draft]:
        """Play on from the last of `moments`, and add to them."""
        board, count = self._board, mines.bit_count()
        opened, unknown, kept, stage, due = moments[-1]
        numbers = board.count_near(mines) & 15 * board.everywhere
        facts = Facts(self._grid, board, count, numbers, opened, unknown, mines & ~unknown)
        while facts.unknown & ~mines:
            left = facts.unknown.bit_count()
            if stage < self._rounds and left < self._room_at(stage):
                break
            is_due = stage < self._rounds and left <= due and count >= self.mines_at(stage + 1)
            if self._exactly:
                largest = DEEP if is_due else DEEP - 1
            else:  # A search at size 4 is slow, and pays only when the walls are all built.
                largest = _LARGEST_STEP if stage == self._rounds else DEEP
            size = yield from small_round(facts, self._finder, largest)
            if not size:
                return Draft(mines, moments, is_stuck=True)
            if is_due and size >= DEEP:
                kept, stage, due = kept | board.near(facts.opened), stage + 1, left - self._gap
            facts.opened |= facts.safe
            moments.append(Moment(facts.opened, facts.unknown, kept, stage, due))
        return Draft(mines, moments)
