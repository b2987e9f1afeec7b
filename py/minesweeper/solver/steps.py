"""Finds the steps of one size: the sets of so many clues that prove a cell safe or a mine.

A clue is an open number or the count of mines. Ask for sizes from small to large: sets that hold
a smaller step may be passed over, such as numbers that share no cell.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from minesweeper.jobs import Job, finish
from minesweeper.rules import Cell
from minesweeper.solver.clues import Clue, clues_by_cell
from minesweeper.solver.facts import Facts
from minesweeper.solver.survey import WORK_LIMIT
from minesweeper.solver.sweep import Budget, Tally, TooHardError, tally

_LARGEST = 12
_COST_WITH_COUNT = 4
"""Sets with the count are seldom alike, so each costs this many times more to try."""

_Parts: TypeAlias = list[tuple[int, frozenset[Cell]]]
"""Cells, grouped by which of some clues touch them, with a bit for each of those clues."""
_Shape: TypeAlias = tuple[tuple[int, ...], tuple[tuple[int, int], ...]]
"""What some clues need, and the bits and size of each part. Equal shapes prove the same."""


class Step(NamedTuple):
    """The `numbers`, with the count of mines if `uses_count`, force `safe` and `mines`."""

    numbers: tuple[Clue, ...]
    uses_count: bool
    safe: list[Cell]
    mines: list[Cell]


class StepFinder:
    """A search for steps of size 2 or more. It raises `TooHardError` past its limits."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._fruitless: dict[int, set[Clue]] = {}
        """For each size, numbers among which there is no step, so only others need a look."""

    def find(
        self, size: int, facts: Facts, clues: list[Clue], targets: Collection[Cell] | None = None
    ) -> Job[list[Step]]:
        """Return the steps of `size` that take some of `clues`, and prove one of any `targets`."""
        if size > _LARGEST:
            raise TooHardError
        self.budget.spend(len(clues))
        clues = list({(clue.cells, clue.mines): clue for clue in reversed(clues)}.values())[::-1]
        if targets is None:
            old = self._fruitless.get(size, ())
            seeds = [clue for clue in clues if clue not in old]
        else:
            seeds = [clue for clue in clues if not clue.cells.isdisjoint(targets)]
        index = yield from clues_by_cell(clues)
        steps = []
        for numbers in _linked_sets(size, seeds, index):
            if step := _by_numbers(numbers):
                steps.append(step)
            if self._is_time_to_pause(size * size):
                yield None
        if targets is None:
            self._fruitless[size] = set(clues).difference(*[step.numbers for step in steps])
        for numbers in _sets_for_count(size - 1, facts, clues):
            if step := _by_count(numbers, facts):
                steps.append(step)
            if self._is_time_to_pause(size * size * _COST_WITH_COUNT):
                yield None
        if targets is None:
            return steps
        return [step for step in steps if any(cell in targets for cell in step.safe + step.mines)]

    def _is_time_to_pause(self, work: int) -> bool:
        self.budget.spend(work)
        return self.budget.is_time_to_pause(work)


def _linked_sets(
    size: int, seeds: list[Clue], index: dict[Cell, list[Clue]]
) -> Iterator[tuple[Clue, ...]]:
    """Yield once each set of `size` numbers that shared cells link, and that holds a seed."""
    links: dict[Cell, list[Clue]] = {}
    taken: set[Cell] = set()

    def grow(chosen: tuple[Clue, ...], choices: list[Clue]) -> Iterator[tuple[Clue, ...]]:
        last = chosen[-1]
        if last.at not in links:
            links[last.at] = sorted({other for cell in last.cells for other in index[cell]})
        added = [other for other in links[last.at] if other.at not in taken]
        choices = choices + added
        if len(chosen) == size - 1:
            for other in choices:
                yield (*chosen, other)
            return
        places = [other.at for other in added]
        taken.update(places)
        while choices:
            yield from grow((*chosen, choices.pop()), choices)
        taken.difference_update(places)

    for seed in seeds:
        taken.add(seed.at)
        yield from grow((seed,), [])


def _sets_for_count(size: int, facts: Facts, clues: list[Clue]) -> Iterator[tuple[Clue, ...]]:
    """Yield the sets of `size` numbers that might hold all the mines left, or all the safe cells.

    With any others the rest of the board takes up the slack, and the count tells nothing.
    """
    if facts.total_mines is None:
        return
    mines = facts.mines_left
    safe = facts.unknown.bit_count() - mines
    if min(mines, safe) > 8 * size:
        return
    yield from _reaching(mines, size, [(clue.mines, clue) for clue in clues])
    yield from _reaching(safe, size, [(len(clue.cells) - clue.mines, clue) for clue in clues])


def _reaching(total: int, size: int, worths: list[tuple[int, Clue]]) -> Iterator[tuple[Clue, ...]]:
    """Yield the sets of `size` numbers whose worths add up to `total` or more."""
    worths.sort(reverse=True)
    sums = [0, *accumulate(worth for worth, _ in worths)]

    def grow(chosen: tuple[Clue, ...], start: int, missing: int) -> Iterator[tuple[Clue, ...]]:
        if not (room := size - len(chosen)):
            yield chosen
            return
        for at in range(start, len(worths) - room + 1):
            if sums[at + room] - sums[at] < missing:
                break
            yield from grow((*chosen, worths[at][1]), at + 1, missing - worths[at][0])

    return grow((), 0, total)


def _by_numbers(numbers: tuple[Clue, ...]) -> Step | None:
    if len(numbers) == 2:  # Most sets are pairs, and most of those are told at a glance.
        (_, one, needs), (_, other, also) = numbers
        shared = len(one & other)
        if max(needs - len(one), also - len(other)) + shared < min(needs, also, shared):
            return None
    parts, shape = _split(numbers)
    safe, mines = _forced(shape)
    return (
        Step(numbers, False, _cells(parts, safe), _cells(parts, mines)) if safe or mines else None
    )


def _by_count(numbers: tuple[Clue, ...], facts: Facts) -> Step | None:
    parts, shape = _split(numbers)
    left, others = facts.mines_left, facts.unknown.bit_count() - sum([n for _, n in shape[1]])
    counted = _tally(shape).within(left - others, left)
    safe, mines = (_cells(parts, forced) for forced in _parts_of(counted))
    totals = [total for total, ways in enumerate(counted.ways, counted.fewest) if ways]
    if others and totals in ([left], [left - others]):
        rest = set(facts.board.cells(facts.unknown)).difference(*[clue.cells for clue in numbers])
        (safe if totals == [left] else mines).extend(rest)
    return Step(numbers, True, sorted(safe), sorted(mines)) if safe or mines else None


def _split(numbers: tuple[Clue, ...]) -> tuple[_Parts, _Shape]:
    parts: _Parts = []
    bit = 1
    for clue in numbers:
        own, earlier, parts = clue.cells, parts, []
        for bits, cells in earlier:
            if shared := cells & own:
                own, cells = own - shared, cells - shared
                parts.append((bits | bit, shared))
            if cells:
                parts.append((bits, cells))
        if own:
            parts.append((bit, own))
        bit += bit
    needs = tuple([clue.mines for clue in numbers])
    return parts, (needs, tuple([(bits, len(cells)) for bits, cells in parts]))


def _cells(parts: _Parts, chosen: list[int]) -> list[Cell]:
    return sorted([cell for part in chosen for cell in parts[part][1]])


@lru_cache(maxsize=20_000)
def _forced(shape: _Shape) -> tuple[list[int], list[int]]:
    return _parts_of(_tally(shape))


def _parts_of(counted: Tally) -> tuple[list[int], list[int]]:
    """Return the parts that are safe, and those that are mines, by a tally of their shape."""
    safe, mines = ([cell // 8 for cell in cells if cell % 8 == 0] for cells in counted.forced())
    return safe, mines


@lru_cache(maxsize=1000)
def _tally(shape: _Shape) -> Tally:
    """Count the layouts of a shape, on a board that has a row of eight cells for each part."""
    needs, parts = shape
    rows = [(bits, range(8 * row, 8 * row + size)) for row, (bits, size) in enumerate(parts)]
    clues = [
        Clue(at, frozenset([cell for bits, row in rows if bits >> at & 1 for cell in row]), need)
        for at, need in enumerate(needs)
    ]
    return finish(tally(clues, Budget(WORK_LIMIT)))
