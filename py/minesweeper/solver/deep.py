"""Deals deep boards: those that need no guess, but do need steps of three numbers.

A draft is played forward. Where a deep round is due, the edge of play is made a wall that only
such a step gets through. Where no wall fits or play is stuck, a patch of mines is shuffled.
"""

from contextlib import suppress
from random import Random

from minesweeper.jobs import Job, part
from minesweeper.rules import PRESETS, Board, Cell, Layout, Logic, Shape, deal
from minesweeper.solver.answers import NoBoardError
from minesweeper.solver.deep_play import Draft, DraftPlayer
from minesweeper.solver.repair import Repair
from minesweeper.solver.steps import StepFinder
from minesweeper.solver.sweep import Budget, TooHardError
from minesweeper.solver.twins import has_twin
from minesweeper.solver.walls import build_wall

_ARCADE = PRESETS["arcade"].grid.area
WORK_LIMIT = 3_000_000
"""The most work for a board of Arcade's size or more, besides that for each cell."""
_WORK_PER_CELL = 1000
_LARGE_AREA = 600
"""On a larger board, the deep rounds are planted in a zone of Arcade's size around the start."""
_DENSITIES = 0.09, 0.42
"""Outside these shares of mines, a search for three rounds only keeps the player waiting."""
_COST_OF_CHANGE = 40
_DEALS_TO_COMPARE = 8
_OPENING = 0.1
"""The share of the zone that the first click should open."""
_UNEVEN = 0.45
"""How far the mines behind a wall may stray from their fair share."""
# What a stage may try before the one before it has another go.
_MOST_CHANGES = 50
_MOST_VAIN_MENDS = 15
_MOST_WALLS = 3


def deal_deep(
    board: Board, first: Cell, random: Random, rounds: int | None = None, *, exactly: bool = False
) -> Job[Layout]:
    """Return a layout that needs no guess from `first`, or raise `NoBoardError`.

    It has at least `rounds` rounds of size 3 or 4: by default three, or one on a knight's board or
    one smaller than Arcade. If `exactly`, it has just that many, all of size 3. No round is larger.
    """
    board.grid.check(first)
    is_small, density = board.grid.area < _ARCADE, board.mines / board.grid.area
    if rounds is None:
        rounds = 1 if is_small or board.shape is Shape.KNIGHT else 3
    if board.mines > 1 and (is_small or _DENSITIES[0] <= density <= _DENSITIES[1]):
        with suppress(TooHardError):
            # How far a draft has got says nothing of how long the search will take.
            return (yield from part(_Dealer(board, first, random, rounds, exactly).run(), 0, 0))
    raise NoBoardError(f"found no deep {board} board; try another size or number of mines")


class _Dealer:
    def __init__(
        self, size: Board, first: Cell, random: Random, rounds: int, exactly: bool
    ) -> None:
        self._size, self._grid, self._board = size, size.grid, size.grid.bitboard
        self._first, self._random, self._rounds = first, random, rounds
        area = self._grid.area
        self._zone = self._board.everywhere if area <= _LARGE_AREA else self._around(first)
        work = WORK_LIMIT * min(area, _ARCADE) // _ARCADE + _WORK_PER_CELL * area
        self._budget = Budget(work)
        finder = StepFinder(self._budget)
        self._player = DraftPlayer(size, self._zone.bit_count(), rounds, finder, exactly=exactly)
        self._edges_tried: set[tuple[int, int]] = set()

    def run(self) -> Job[Layout]:
        outside = yield from self._outside()
        while True:
            self._budget.spend(_DEALS_TO_COMPARE * _COST_OF_CHANGE + self._grid.area)
            self._edges_tried.clear()
            mines = self._fresh(outside)
            draft = yield from self._player.begin(mines, self._opening(mines))
            if done := (yield from self._complete(draft)):
                return Layout(self._grid, frozenset(self._board.cells(done.mines)))

    def _around(self, cell: Cell) -> int:
        zone = self._board.only(cell)
        while zone.bit_count() < _ARCADE:
            zone = self._board.near(zone) & self._board.everywhere
        return zone

    def _outside(self) -> Job[int]:
        """Return mines for the cells outside the zone, on which simple patterns are enough."""
        if self._zone == self._board.everywhere:
            return 0
        layout = deal(self._size, self._first, self._random)
        if mended := (yield from Repair(layout, self._first, Logic.SIMPLE, self._random).run()):
            return self._board.mask(mended.mines) & ~self._zone
        raise TooHardError

    def _fresh(self, outside: int) -> int:
        """Return the mines with the zone dealt anew, the best for its opening of a few deals."""
        board, wanted = self._board, _OPENING * self._zone.bit_count()
        allowed = board.cells(self._zone & ~board.near(board.only(self._first)))
        count = self._player.mines_at(0) - outside.bit_count()
        return min(
            [outside | self._some(allowed, count) for _ in range(_DEALS_TO_COMPARE)],
            key=lambda mines: (
                has_twin(board, mines),
                abs(self._opening(mines).bit_count() - wanted),
            ),
        )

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
                if changed.progress > draft.progress:
                    vain_mends = 0
                draft = changed
        return draft

    def _with_wall(self, draft: Draft) -> Job[int | None]:
        """Return the mines with a wall at the first moment that is due and can take one."""
        board = self._board
        for opened, unknown, kept, stage, due in draft.moments:
            if stage < draft.stage or unknown.bit_count() > due:
                continue
            if (opened, kept) in self._edges_tried:
                continue
            self._edges_tried.add((opened, kept))
            self._budget.spend(_COST_OF_CHANGE)
            yield None
            if wall := build_wall(board, unknown, draft.mines, ~kept, self._random):
                unseen = self._zone & unknown & ~board.near(opened)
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
            spots, reach = free & board.near(last.opened) & last.unknown or last.unknown, 1
        else:
            spots, reach = free & last.opened or last.opened, 2
        patch = board.only(random.choice(board.cells(spots)))
        for _ in range(reach + random.randrange(4)):
            patch = board.near(patch)
        patch &= free
        count = (draft.mines & patch).bit_count()
        return draft.mines & ~patch | self._some(board.cells(patch), count)

    def _some(self, cells: list[Cell], count: int) -> int:
        return sum(map(self._board.only, self._random.sample(cells, count)))
