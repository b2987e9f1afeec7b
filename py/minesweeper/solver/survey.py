"""A position, counted: the step that odds, proofs, advice and dealing all start from."""

import sys
from dataclasses import dataclass

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Grid
from minesweeper.solver.census import Census, take_census
from minesweeper.solver.clues import Clue, borders
from minesweeper.solver.facts import Facts
from minesweeper.solver.sweep import Budget, Tally, TooHardError, tally

WORK_LIMIT = 400_000
"""The most work for all the borders of a position, in the units of `Budget`."""
_BLOCK, _BLOCK_PERIOD = 4, 6


@dataclass(frozen=True, slots=True)
class Survey:
    """A counted position. Leaving clues out only adds layouts, so what it proves always holds."""

    facts: Facts
    tallies: list[Tally]
    left_out: list[Clue]
    inland_cells: int
    census: Census | None
    """The borders joined under the mine count, or None if they are too many or it is unknown."""

    @property
    def exact(self) -> bool:
        return self.census is not None and not self.left_out

    def inland(self) -> list[Cell]:
        """Return the unknown cells that are on no counted border."""
        board = self.facts.board
        bordering = board.mask(cell for each in self.tallies for cell in each.cells)
        return board.cells(self.facts.unknown & ~bordering)

    def forced(self) -> tuple[list[Cell], list[Cell]]:
        """Return the safe cells and the mines among the cells that `facts` has as unknown."""
        if self.census is None:
            local = [each.forced() for each in self.tallies]
            return [c for safe, _ in local for c in safe], [c for _, mines in local for c in mines]
        groups, layouts = self.census.groups, self.census.layouts
        if self.inland_cells and self.census.inland in (0, layouts):
            groups = [*groups, (self.inland(), self.census.inland)]
        safe = [cell for cells, mined in groups if mined == 0 for cell in cells]
        return safe, [cell for cells, mined in groups if mined == layouts for cell in cells]


def survey(facts: Facts) -> Job[Survey]:
    """Count a position's borders and join them. `facts` must have no broken numbers."""
    budget = Budget(WORK_LIMIT)
    unlimited = Budget(sys.maxsize)  # A block's size is its limit.
    tallies: list[Tally] = []
    left_out: list[Clue] = []
    clues = yield from facts.clues()
    for border in sorted((yield from borders(clues)), key=len):
        try:
            tallies.append((yield from tally(border, budget)))
        except TooHardError:
            kept = _in_blocks(facts.grid, border)
            left_out += sorted(set(border).difference(kept))
            for block in (yield from borders(kept)):
                tallies.append((yield from tally(block, unlimited)))
    inland_cells = facts.unknown.bit_count() - sum([len(each.cells) for each in tallies])
    census = None
    if facts.total_mines is not None and joining_work(tallies, inland_cells) <= WORK_LIMIT:
        census = yield from take_census(tallies, inland_cells, facts.mines_left)
    return Survey(facts, tallies, left_out, inland_cells, census)


def _in_blocks(grid: Grid, border: list[Clue]) -> list[Clue]:
    """Return the clues that lie in 4×4 blocks, less any that would link one block to another."""
    kept, block_of = [], dict[Cell, tuple[int, int]]()
    for clue in border:
        (column, x), (row, y) = (divmod(at, _BLOCK_PERIOD) for at in grid.xy(clue.at))
        owners = (block_of.setdefault(cell, (column, row)) for cell in clue.cells)
        if max(x, y) < _BLOCK and set(owners) == {(column, row)}:
            kept.append(clue)
    return kept


def joining_work(tallies: list[Tally], inland_cells: int) -> int:
    """Return what a census costs in the units of `Budget`: its products, weighed by size."""
    totals = sum([len(each.ways) for each in tallies])
    products = totals * max(1, totals - len(tallies) + 1)
    border_bits = sum([sum(each.ways).bit_length() for each in tallies])
    return products * (30_000 + border_bits * (border_bits + inland_cells)) // 3_000_000 + totals
