"""Deals deep boards: those that need no guess, but do need steps of three numbers.

A draft is played forward. Where a deep round is due, the edge of play is made a wall that only
such a step gets through. Where no wall fits or play is stuck, a patch of mines is shuffled.
"""

from contextlib import suppress
from random import Random

from minesweeper.jobs import Job, part
from minesweeper.rules import PRESETS, Board, Cell, Layout, Logic, deal
from minesweeper.solver.answers import NoBoardError
from minesweeper.solver.deep_play import SPAN, Draft, DraftPlayer, Moment
from minesweeper.solver.depth import small_round
from minesweeper.solver.repair import Repair
from minesweeper.solver.steps import StepFinder
from minesweeper.solver.sweep import Budget, TooHardError
from minesweeper.solver.trial import after_first_click
from minesweeper.solver.twins import has_twin
from minesweeper.solver.walls import build_wall

_WORK_PER_CELL = 15_000
_COST_OF_CHANGE = 40
_DEALS_TO_COMPARE = 8
_OPENING = 0.12
"""The share of the span that the first click should open."""
_UNEVEN = 0.45
"""How far the mines behind a wall may stray from their fair share."""
# What a stage may try before the one before it has another go.
_MOST_CHANGES = 50
_MOST_VAIN_MENDS = 20
_MOST_WALLS = 3


def deal_deep(
    board: Board, first: Cell, random: Random, rounds: int | None = None, *, exactly: bool = False
) -> Job[Layout]:
    """Return a layout that needs no guess from `first`, or raise `NoBoardError`.

    It has at least `rounds` rounds of size 3 or 4: by default three, or one if it is smaller than
    Arcade. If `exactly`, it has just that many, all of size 3. No round is larger.
    """
    board.grid.check(first)
    if rounds is None:
        rounds = 3 if board.grid.area >= PRESETS["arcade"].grid.area else 1
    with suppress(TooHardError):
        return (yield from part(_Dealer(board, first, random, rounds, exactly).run(), 0, 0))
    raise NoBoardError(f"found no deep {board} board; try another size or number of mines")


class _Dealer:
    def __init__(self, size: Board, first: Cell, random: Random, rounds: int, exactly: bool):
        self._size, self._grid, self._board = size, size.grid, size.grid.bitboard
        self._first, self._random, self._rounds = first, random, rounds
        self._budget = Budget(_WORK_PER_CELL * min(self._grid.area, SPAN))
        self._player = DraftPlayer(size, rounds, StepFinder(self._budget), exactly=exactly)
        self._edges_tried: set[tuple[int, int]] = set()

    def run(self) -> Job[Layout]:
        is_large = self._grid.area > SPAN
        late_start = (yield from self._late_start()) if is_large else None
        while True:
            mines, moment = late_start or self._fresh_start()
            self._edges_tried.clear()
            if draft := (
                yield from self._complete((yield from self._player.play(mines, [moment])))
            ):
                return Layout(self._grid, frozenset(self._board.cells(draft.mines)))

    def _fresh_start(self) -> tuple[int, Moment]:
        """Return the mines of a plain deal that has a good opening, and its first moment."""
        board, size = self._board, self._size
        allowed = board.cells(board.everywhere & ~board.near(board.only(self._first)))
        mines = min(
            [self._some(allowed, self._player.mines_at(0)) for _ in range(_DEALS_TO_COMPARE)],
            key=lambda mines: (
                has_twin(board, mines),
                abs(self._opening(mines).bit_count() - _OPENING * size.grid.area),
            ),
        )
        opening = self._opening(mines)
        unknown = board.everywhere ^ opening
        return mines, Moment(opening, unknown, opening, 0, unknown.bit_count() - self._player.gap)

    def _late_start(self) -> Job[tuple[int, Moment]]:
        """Return the mines of a simple board, and the moment from which only the span is left."""
        layout = deal(self._size, self._first, self._random)
        mended = yield from Repair(layout, self._first, Logic.SIMPLE, self._random).run()
        if mended is None:
            raise TooHardError
        mines = self._board.mask(mended.mines)
        facts = after_first_click(self._grid, mines, self._first)
        finder = StepFinder(Budget(_WORK_PER_CELL * self._grid.area))
        facts.unknown &= ~self._opening(mines)
        facts.opened |= facts.safe
        while facts.unknown.bit_count() > SPAN and (yield from small_round(facts, finder, 2)):
            facts.opened |= facts.safe
        kept = self._board.near(facts.opened)
        return mines, Moment(facts.opened, facts.unknown, kept, 0, SPAN)

    def _opening(self, mines: int) -> int:
        board = self._board
        blanks, opened = ~board.near(mines), board.only(self._first)
        while (wider := board.near(opened & blanks) & board.everywhere) != opened:
            opened = wider
        return opened

    def _complete(self, draft: Draft) -> Job[Draft | None]:
        """Return `draft` with its other deep rounds and no guess, or None if it seems hopeless."""
        stage, is_last = draft.stage, draft.stage == self._rounds
        changes = vain_mends = walls = 0
        while draft.is_stuck or not is_last:
            if changes > _MOST_CHANGES or vain_mends > _MOST_VAIN_MENDS or walls == _MOST_WALLS:
                return None
            changes, vain_mends = changes + (not draft.is_stuck), vain_mends + draft.is_stuck
            self._budget.spend(_COST_OF_CHANGE)
            wall = None if is_last else (yield from self._with_wall(draft))
            mines = wall or self._shuffled(draft)
            yield None
            if mines == draft.mines or has_twin(self._board, mines):
                continue
            changed = yield from self._player.replay(draft, mines)
            if changed.stage > stage:
                walls += 1
                if completed := (yield from self._complete(changed)):
                    return completed
            elif not wall and changed.stage == stage and changed.progress >= draft.progress:
                vain_mends *= changed.progress == draft.progress
                draft = changed
        return draft

    def _with_wall(self, draft: Draft) -> Job[int | None]:
        """Return the mines with a wall at the last moment that is due and can take one."""
        board = self._board
        for opened, unknown, kept, stage, due in reversed(draft.moments):
            if stage < draft.stage or unknown.bit_count() > due:
                break
            if (opened, kept) in self._edges_tried:
                continue
            self._edges_tried.add((opened, kept))
            self._budget.spend(_COST_OF_CHANGE)
            yield None
            if wall := build_wall(board, unknown, draft.mines, ~kept, self._random):
                unseen = unknown & ~board.near(opened)
                mines = self._balanced(wall, unseen, self._player.mines_at(stage + 1))
                if mines and not has_twin(board, mines):
                    return mines
        return None

    def _balanced(self, mines: int, unseen: int, count: int) -> int | None:
        """Return `mines` brought to `count` within `unseen`, or None if that would look uneven."""
        extra, room = mines.bit_count() - count, unseen.bit_count()
        behind, fair = (mines & unseen).bit_count() - extra, room * count / self._grid.area
        if not 0 <= behind <= room or abs(behind - fair) > 1 + _UNEVEN * fair:
            return None
        cells = self._board.cells(unseen & (mines if extra > 0 else ~mines))
        return mines ^ self._some(cells, abs(extra))

    def _shuffled(self, draft: Draft) -> int:
        """Return the mines with a patch shuffled, where play is stuck or has lately passed."""
        board, random, last = self._board, self._random, draft.moments[-1]
        recent = [moment for moment in draft.moments if moment.stage == last.stage]
        free = board.everywhere & ~last.kept
        if draft.is_stuck:
            free &= random.choice(recent[-random.choice((1, 3, 8)) :]).unknown
            spots = free & board.near(last.opened) & last.unknown or last.unknown
        else:
            spots = free & last.opened or last.opened
        patch = board.only(random.choice(board.cells(spots)))
        for _ in range(random.randint(1, 4)):
            patch = board.near(patch)
        patch &= free
        count = (draft.mines & patch).bit_count()
        return draft.mines & ~patch | self._some(board.cells(patch), count)

    def _some(self, cells: list[Cell], count: int) -> int:
        return sum(map(self._board.only, self._random.sample(cells, count)))
