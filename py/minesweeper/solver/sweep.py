"""Counts the ways to lay mines along one border, exactly.

Cells that touch the same clues form a group. The sweep gives each group in turn its possible
numbers of mines, and merges all part-layouts that leave the clues needing the same. A pass back
then finds how many mines each group holds over all layouts.

Two things are packed into single integers, so that each step is a few operations:
- a *state* holds what every clue still needs, in five bits each, the fifth catching a borrow;
- a *series* holds a count of part-layouts for each number of mines used, in `width` bits each.
"""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import comb
from random import Random

from minesweeper.jobs import Job
from minesweeper.rules import Cell
from minesweeper.solver.clues import Clue

BORDER_LIMIT = 600
"""The most clues in a border. Merely ordering more would take too long."""
_FEW_CLUES = 10  # Any order will do for these.
_FEW_CELLS = 60  # For more, a plain count first finds how narrow a series can be.
_STATES_PER_SLICE = 500
_STATES_PER_CLUE = 8  # The work of setting a sweep up.
# A state costs about as much as multiplying two series of this many bits.
_BITS_PER_STATE = 2000


class TooHardError(Exception):
    """The work would pass its limit."""


class Budget:
    """The work that is left, in states: counted, not timed, so that all machines agree."""

    def __init__(self, left: int) -> None:
        self.left, self._since_pause = left, 0

    def is_time_to_pause(self, work: int) -> bool:
        """Add `work` to the slice, which many small counts share, and tell whether it is full."""
        self._since_pause += work
        if self._since_pause < _STATES_PER_SLICE:
            return False
        self._since_pause = 0
        return True

    def spend(self, work: int) -> None:
        if work > self.left:
            raise TooHardError
        self.left -= work


@dataclass(frozen=True, slots=True)
class Tally:
    """A border's layouts, counted. Each list is by its total of mines, from `fewest` up."""

    clues: list[Clue]
    cells: frozenset[Cell]
    fewest: int
    ways: list[int]
    """The number of layouts for each total. It is empty if the clues clash."""
    groups: list[tuple[list[Cell], list[int]]]
    """The groups of cells that are alike, and the layouts in which any one cell is a mine."""

    def forced(self) -> tuple[list[Cell], list[Cell]]:
        """Return the safe cells and the mines, whatever the rest of the board holds."""
        safe = [cell for cells, mined in self.groups if not any(mined) for cell in cells]
        mines = [cell for cells, mined in self.groups if mined == self.ways for cell in cells]
        return safe, mines

    def within(self, fewest: int, most: int) -> "Tally":
        """Return the tally of only those layouts that hold from `fewest` to `most` mines."""
        kept = slice(max(0, fewest - self.fewest), max(0, most + 1 - self.fewest))
        groups = [(cells, mined[kept]) for cells, mined in self.groups]
        return Tally(self.clues, self.cells, self.fewest + kept.start, self.ways[kept], groups)


class Sweep:
    """The groups of some clues, in a good order. Serves again if only their numbers change."""

    def __init__(self, clues: list[Clue]) -> None:
        if len(clues) > BORDER_LIMIT:
            raise TooHardError
        touched: dict[Cell, int] = {}
        self._room = 0
        for index, clue in enumerate(clues):
            bit = 1 << 5 * index
            self._room += bit * len(clue.cells)
            for cell in clue.cells:
                touched[cell] = touched.get(cell, 0) | bit
        self.cells = frozenset(touched)
        self._guards = 16 * ((1 << 5 * len(clues)) - 1) // 31
        self._groups: dict[int, list[Cell]] = {}
        for clue in clues if len(clues) <= _FEW_CLUES else _narrow_order(clues, touched):
            for cell in sorted(clue.cells):
                if cell in touched:
                    self._groups.setdefault(touched.pop(cell), []).append(cell)

    def count(self, clues: list[Clue], budget: Budget) -> Job[Tally]:
        if budget.is_time_to_pause(_STATES_PER_CLUE * len(clues)):
            yield None
        start, width = self._start(clues), len(self.cells) + 4
        if len(self.cells) > _FEW_CELLS:
            plain = yield from self._forward(start, 0, budget)
            layouts = plain[-1].get(self._guards, 0)
            width = layouts.bit_length() + 4
            longest = width * min(len(self.cells), sum(clue.mines for clue in clues)) // 2
            budget.spend(sum(map(len, plain)) * (longest // _BITS_PER_STATE))
        layers = yield from self._forward(start, width, budget)
        series = layers.pop().get(self._guards, 0)
        if not series:
            return Tally(clues, self.cells, 0, [], [])
        mined = yield from self._backward(layers, width)

        fewest = ((series & -series).bit_length() - 1) // width
        shifts, lane = range(fewest * width, series.bit_length(), width), (1 << width) - 1
        groups, is_long = [], series.bit_length() > _BITS_PER_STATE
        for cells, total in zip(self._groups.values(), mined, strict=True):
            groups.append((cells, [total >> shift & lane for shift in shifts]))
            if is_long and budget.is_time_to_pause(len(shifts)):
                yield None
        return Tally(clues, self.cells, fewest, [series >> s & lane for s in shifts], groups)

    def draw(self, counted: Tally, mines: int, random: Random, budget: Budget) -> Job[list[Cell]]:
        """Return the mines of one of the `counted` layouts with that many, each equally likely."""
        width = sum(counted.ways).bit_length() + 4
        layers = yield from self._forward(self._start(counted.clues), width, budget)
        layers.pop()
        state, lane, drawn = self._guards, (1 << width) - 1, list[Cell]()
        for bits, cells in reversed(self._groups.items()):
            before, left = layers.pop(), mines - len(drawn)
            weights = [
                comb(len(cells), k) * (before.get(state + k * bits, 0) >> (left - k) * width & lane)
                for k in range(min(len(cells), left) + 1)
            ]
            count = pick(weights, random)
            state += count * bits
            drawn += random.sample(cells, count)
        return drawn

    def _start(self, clues: list[Clue]) -> int:
        return self._guards + sum([clue.mines << 5 * i for i, clue in enumerate(clues)])

    def _forward(self, start: int, width: int, budget: Budget) -> Job[list[dict[int, int]]]:
        """Return the series that leads to each state, before each group and after the last."""
        guards = self._guards
        ceiling = self._room + 2 * guards
        layers = [{start: 1}]
        work = 0
        for bits, cells in self._groups.items():
            ceiling -= bits * len(cells)
            choices = _choices(len(cells), width)
            layer: dict[int, int] = {}
            for done, (state, series) in enumerate(layers[-1].items(), 1):
                rest = state
                for ways, _, shift in choices:
                    # No clue is overfilled, and each still has room for what it needs.
                    if rest & (ceiling - rest) & guards == guards:
                        layer[rest] = layer.get(rest, 0) + (series * ways << shift)
                    rest -= bits
                if done % _STATES_PER_SLICE == 0:
                    yield None
            layers.append(layer)
            work += len(layer)
            if work > _STATES_PER_SLICE:
                budget.spend(work)
                work = 0
                yield None
        budget.spend(work)
        if budget.is_time_to_pause(2 * work):  # The pass back is as long.
            yield None
        return layers

    def _backward(self, layers: list[dict[int, int]], width: int) -> Job[list[int]]:
        """Return for each group the series of the layouts in which its first cell is a mine."""
        endings = {self._guards: 1}
        totals = []
        work, cost = 0, 1 + width * len(self.cells) // (4 * _BITS_PER_STATE)
        for bits, cells in reversed(self._groups.items()):
            choices = _choices(len(cells), width)
            later, endings, total = endings, {}, 0
            for state, series in layers.pop().items():
                rest, every, mined = state, 0, 0
                for ways, mined_ways, shift in choices:
                    if rest in later:
                        ending = later[rest] << shift
                        every += ending * ways
                        mined += ending * mined_ways
                    rest -= bits
                if every:
                    endings[state] = every
                    total += series * mined
                work += cost
                if work > _STATES_PER_SLICE:
                    work = 0
                    yield None
            totals.append(total)
        return totals[::-1]


def tally(clues: list[Clue], budget: Budget) -> Job[Tally]:
    return Sweep(clues).count(clues, budget)


def pick(weights: Iterable[int], random: Random) -> int:
    """Return an index in exact proportion to its weight, which may be too large for a float."""
    bounds = list(accumulate(weights))
    return bisect_right(bounds, random.randrange(bounds[-1]))


@lru_cache(maxsize=1024)
def _choices(size: int, width: int) -> list[tuple[int, int, int]]:
    """Return for 0, 1, 2… mines in a group the ways, those with a given mine, and the shift."""
    return [(comb(size, k), comb(size, k) * k // size, k * width) for k in range(size + 1)]


def _narrow_order(clues: list[Clue], touched: dict[Cell, int]) -> list[Clue]:
    """Order clues so that few are under way at once, since states multiply with those."""
    reach = []
    for clue in clues:
        bits = 0
        for cell in clue.cells:
            bits |= touched[cell]
        reach.append(bits)
    order = []
    waiting = set(range(len(clues)))
    under_way: list[int] = []
    unstarted = ((1 << 5 * len(clues)) - 1) // 31
    while waiting:
        choices = under_way or sorted(waiting)
        costs = [(reach[index] & unstarted).bit_count() for index in choices]
        chosen = choices[costs.index(min(costs))]
        started = reach[chosen] & unstarted
        unstarted ^= started
        while started:
            under_way.append(started.bit_length() // 5)
            started ^= 1 << 5 * under_way[-1]
        if chosen in under_way:
            under_way.remove(chosen)
        waiting.remove(chosen)
        order.append(clues[chosen])
    return order
