"""Lays the hidden mines anew, evenly among the layouts that fit a position and a wish."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from operator import mul
from random import Random

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Layout
from minesweeper.solver.census import convolve, inland_ways, take_census
from minesweeper.solver.facts import Facts
from minesweeper.solver.survey import WORK_LIMIT, Survey, survey
from minesweeper.solver.sweep import Budget, Sweep, Tally, TooHardError, pick
from minesweeper.solver.what_if import WhatIf

_WORK = 20 * WORK_LIMIT  # A recount for each of a chord's eight cells, and the draw.


def redraw(
    result: Survey, present: Layout, cells: frozenset[Cell], random: Random, *, are_safe: bool
) -> Job[Layout | None]:
    """Return a layout that fits, in which `cells` are all safe, or else hold at least one mine.

    None of `cells` may be proven. If the survey is exact, every such layout is equally likely.
    Past that limit, only the mines near `cells` and inland move. Return None if none is found.
    """
    wanted = [0] if are_safe else range(1, len(cells) + 1)
    if result.exact:
        with suppress(TooHardError):
            return (yield from _draw(result, cells, wanted, random))
    with suppress(TooHardError):
        for facts in _ever_wider(result.facts, present, cells):
            if not (nearby := (yield from survey(facts))).exact:
                break
            if layout := (yield from _draw(nearby, cells, wanted, random)):
                return layout
    return None


def any_layout(facts: Facts, random: Random) -> Job[Layout | None]:
    """Return a layout that fits `facts`, which it uses up, or None if it is sure that none does."""
    yield from facts.settle()
    if facts.broken_numbers() or not 0 <= facts.mines_left <= facts.unknown.bit_count():
        return None
    result = yield from survey(facts)
    if not all(each.ways for each in result.tallies) or (
        result.census and not result.census.layouts
    ):
        return None
    if result.exact:
        drawn = yield from _lay(
            result.tallies, result.inland(), facts.mines_left, random, Budget(_WORK)
        )
        return Layout(facts.grid, frozenset(facts.board.cells(facts.mines) + drawn))
    # Too hard to count at once, so try a cell both ways.
    cell = facts.board.only(min((result.left_out or result.tallies[0].clues)[0].cells))
    for mine in (0, cell):
        case = replace(facts, unknown=facts.unknown ^ cell, mines=facts.mines | mine)
        if layout := (yield from any_layout(case, random)):
            return layout
    return None


def _ever_wider(facts: Facts, present: Layout, cells: frozenset[Cell]) -> Iterator[Facts]:
    """Yield the facts with the borders held as they are, but for a growing patch around `cells`."""
    board = facts.board
    patch, mines = board.mask(cells), board.mask(present.mines)
    held = facts.unknown & board.near(facts.opened)
    for doublings in count(1):
        before = patch
        for _ in range(2**doublings):
            patch = board.near(patch) & board.everywhere
        held &= ~patch
        yield replace(facts, unknown=facts.unknown ^ held, mines=facts.mines | held & mines)
        if not held or patch == before:
            return


def _draw(
    result: Survey, cells: frozenset[Cell], wanted: Sequence[int], random: Random
) -> Job[Layout | None]:
    """Draw evenly among the layouts in which the number of mines in `cells` is one of `wanted`."""
    facts, budget = result.facts, Budget(_WORK)
    what_if, cases = WhatIf(result, [cells], budget), list[list[Tally]]()
    weights = []
    for mines in wanted:
        tallies = yield from what_if.tallies([mines])
        if tallies[-1].ways:
            census = yield from take_census(tallies, what_if.inland_cells, facts.mines_left)
            cases.append(tallies)
            weights.append(census.layouts)
    if not any(weights):
        return None
    inland = [cell for cell in result.inland() if cell not in cells]
    drawn = yield from _lay(cases[pick(weights, random)], inland, facts.mines_left, random, budget)
    return Layout(facts.grid, frozenset(facts.board.cells(facts.mines) + drawn))


def _lay(
    tallies: list[Tally], inland: list[Cell], mines: int, random: Random, budget: Budget
) -> Job[list[Cell]]:
    """Share `mines` out between the borders and the cells inland, and draw each one's layout."""
    spare = mines - sum([each.fewest for each in tallies])
    # The ways for the first few borders to hold 0, 1, 2… mines more than their fewest.
    leading = [[1]]
    for each in tallies:
        leading.append(convolve(leading[-1], each.ways))
        if budget.is_time_to_pause(len(leading[-1])):
            yield None
    together = leading.pop()
    extra = pick(map(mul, together, inland_ways(len(inland), spare, len(together))), random)
    drawn = random.sample(inland, spare - extra)
    for each in reversed(tallies):
        before = dict(enumerate(leading.pop()))
        own = pick([ways * before.get(extra - n, 0) for n, ways in enumerate(each.ways)], random)
        extra -= own
        drawn += yield from Sweep(each.clues).draw(each, each.fewest + own, random, budget)
    return drawn
