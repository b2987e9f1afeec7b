"""The exact risk of a move from a `Tracker`, joining again only the borders that changed."""

from collections import Counter
from itertools import accumulate
from math import comb, prod
from operator import mul

from minesweeper.jobs import Job
from minesweeper.rules import Cell
from minesweeper.solver.census import convolve
from minesweeper.solver.clues import Clue
from minesweeper.solver.sweep import Budget, TooHardError, tally
from minesweeper.solver.tracker import Tracker

_MOST_TOTALS = 600  # With more, one product would outlast a slice.


class RunningCensus:
    """The joint count of a tracker's borders. The tracker must be recounted before each use."""

    def __init__(self, tracker: Tracker, mines: int) -> None:
        self._tracker, self._mines = tracker, mines
        self._joined = Counter[tuple[int, ...]]()
        self._ways = [1]
        """The ways for the joined borders to hold 0, 1, 2… mines more than their fewest."""

    def has_slack(self) -> bool:
        """Tell whether the mine count can be met in so many ways that it surely proves nothing."""
        inland, spare = self._rest()
        varying = [each.ways for each in self._tracker.borders.values() if len(each.ways) > 1]
        widest = max((len(ways) - 1 for ways in varying), default=min(1, inland))
        # Whatever one border and those with gaps hold, the others can hold the rest.
        with_gaps = sum(len(ways) - 1 for ways in varying if not all(ways))
        without = sum(len(ways) - 1 for ways in varying if all(ways))
        return with_gaps + widest <= spare <= inland + without - widest

    def risk(self, cells: frozenset[Cell], budget: Budget) -> Job[float]:
        """Return the chance that any of these unknown cells is a mine."""
        touched = self._tracker.borders_at(cells)
        clues = [Clue.supposing(cells, 0), *(clue for each in touched for clue in each.clues)]
        clear = yield from tally(clues, budget)
        if not clear.ways:
            return 1.0
        loose = len(clear.cells) - sum(len(each.cells) for each in touched)
        if not loose and all(len(each.ways) == 1 for each in touched):
            return 1 - clear.ways[0] / prod(each.ways[0] for each in touched)

        yield from self._join(budget)
        budget.spend(len(self._ways) * (2 + len(self._ways) // 20))
        others, every = self._ways, [comb(loose, mines) for mines in range(loose + 1)]
        for each in touched:
            others = _divide(others, each.ways) if len(each.ways) > 1 else others
            every = convolve(every, each.ways)
        inland, spare = self._rest()
        weights = _inland_weights(inland - loose, spare, len(others) + len(every) - 1)
        yield None
        layouts = sum(map(mul, convolve(others, every), weights))
        yield None
        skipped = clear.fewest - sum(each.fewest for each in touched)
        return 1 - sum(map(mul, convolve(others, clear.ways), weights[skipped:])) / layouts

    def _rest(self) -> tuple[int, int]:
        """Return the number of cells on no border, and of mines beyond the borders' fewest."""
        tracker, borders = self._tracker, self._tracker.borders.values()
        inland = tracker.unknown_cells - sum([len(each.cells) for each in borders])
        return inland, self._mines - len(tracker.mines) - sum([each.fewest for each in borders])

    def _join(self, budget: Budget) -> Job[None]:
        """Bring the joint count up to date. A border with a fixed total has no part in it."""
        borders = self._tracker.borders.values()
        wanted = Counter(tuple(each.ways) for each in borders if len(each.ways) > 1)
        if sum(len(ways) - 1 for ways in wanted.elements()) > _MOST_TOTALS:
            raise TooHardError
        changes = (self._joined - wanted, _divide, -1), (wanted - self._joined, convolve, 1)
        for changed, combine, count in changes:
            for ways in changed.elements():
                budget.spend(len(self._ways) * len(ways) // 10)
                self._ways = combine(self._ways, list(ways))
                self._joined[ways] += count
                yield None


def _divide(product: list[int], factor: list[int]) -> list[int]:
    """Return the list that `convolve` would turn into `product` with `factor`."""
    rest, quotient = list(product), []
    for start in range(len(product) - len(factor) + 1):
        quotient.append(rest[start] // factor[0])
        for index, ways in enumerate(factor, start):
            rest[index] -= ways * quotient[-1]
    return quotient


def _inland_weights(cells: int, mines: int, length: int) -> list[int]:
    """Return small numbers in proportion to the ways to lay `mines`, one fewer, and so on."""
    falling = accumulate(range(mines, mines - length + 1, -1), mul, initial=1)
    rising = accumulate(range(cells - mines + length - 1, cells - mines, -1), mul, initial=1)
    return list(map(mul, falling, reversed(list(rising))))
