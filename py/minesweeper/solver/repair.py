"""Moves mines until a layout needs no guess."""

from random import Random

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Layout, Logic
from minesweeper.solver.facts import Facts
from minesweeper.solver.trial import after_first_click, play_by_logic

_WORK_LIMIT = 60_000_000  # Mends, times the board's area.
_MOST_MENDS = 20_000


class Repair:
    def __init__(self, layout: Layout, first: Cell, logic: Logic, random: Random) -> None:
        self._grid, self._board = layout.grid, layout.grid.bitboard
        self._mines = self._board.mask(layout.mines)
        self._first = first
        self._logic = logic
        self._random = random
        self._movable = self._board.everywhere & ~self._board.near(self._board.mask([first]))

    def run(self) -> Job[Layout | None]:
        """Return the mended layout, or None if the work runs out."""
        # A mend can undo an earlier deduction, so only a pass with no mend in it counts.
        mends_left = min(_MOST_MENDS, _WORK_LIMIT // self._grid.area)
        while True:
            facts, before = after_first_click(self._grid, self._mines, self._first), mends_left
            while not (yield from play_by_logic(facts, self._logic)):
                if not mends_left:
                    return None
                mends_left -= 1
                self._mend(facts)
            if mends_left == before:
                return Layout(self._grid, frozenset(self._board.cells(self._mines)))

    def _mend(self, facts: Facts) -> None:
        """Make one number at the edge of play all mines or all safe, or open a wall of mines."""
        board = self._board
        numbers = board.cells(facts.opened & board.near(facts.unknown))
        if numbers:
            spot = board.near(board.mask([self._random.choice(numbers)])) & facts.unknown
            share = (spot & self._mines).bit_count() / spot.bit_count()
            # Filling as often as its share of mines keeps the density even across the board.
            if self._random.random() < share:
                self._exchange(facts, spot & ~self._mines, self._mines & ~spot)
            else:
                self._exchange(facts, spot & self._mines, ~self._mines & ~spot)
        else:
            wall = facts.mines & board.near(facts.opened)
            thin = board.cells(wall & board.near(facts.unknown)) or board.cells(wall)
            self._exchange(facts, board.mask([self._random.choice(thin)]), ~self._mines)

    def _exchange(self, facts: Facts, cells: int, partners: int) -> None:
        """Swap the contents of `cells` with as many of `partners`, unseen ones if there are."""
        board, count = self._board, cells.bit_count()
        partners &= self._movable
        for pool in (facts.unknown & ~board.near(facts.opened), facts.unknown, board.everywhere):
            if (partners & pool).bit_count() >= count:
                chosen = self._random.sample(board.cells(partners & pool), count)
                self._mines ^= cells | board.mask(chosen)
                break
        # What was settled stays so, with its new content.
        settled = board.everywhere ^ facts.unknown
        facts.mines, facts.opened = settled & self._mines, settled & ~self._mines
        facts.numbers = after_first_click(self._grid, self._mines, self._first).numbers
