"""Checks each board in the book of daily boards, or with `--write` picks weeks for a new book.

The book that has been released must never be written again: its boards are the dailies.
"""

import argparse
import sys
from collections.abc import Iterator
from datetime import timedelta
from math import comb, inf
from random import Random
from string import ascii_lowercase, digits
from typing import NamedTuple

from minesweeper.jobs import finish
from minesweeper.records.daily import daily_board
from minesweeper.records.daily_book import WEEKS
from minesweeper.records.week import BOARD, FIRST_MONDAY, DayLevel
from minesweeper.rules import Cell, Game, Layout, Logic, Open, deal
from minesweeper.solver.answers import NoBoardError
from minesweeper.solver.deep import deal_deep
from minesweeper.solver.depth import BOARD_LIMIT, DEEP, small_round
from minesweeper.solver.steps import StepFinder
from minesweeper.solver.sweep import Budget
from minesweeper.solver.trial import after_first_click, play_by_logic


class Aim(NamedTuple):
    """A level: its depth, and how many of its hard rounds there are. Those are `hard` or larger."""

    depth: int
    hard: int
    rounds: range


AIMS = {
    DayLevel.GENTLE: Aim(1, 1, range(12, 100)),
    DayLevel.LIGHT: Aim(2, 2, range(2, 3)),
    DayLevel.STEADY: Aim(2, 2, range(5, 8)),
    DayLevel.TRICKY: Aim(3, 3, range(1, 2)),
    DayLevel.TOUGH: Aim(3, 3, range(2, 3)),
    DayLevel.DEEP: Aim(3, 3, range(3, 4)),
    DayLevel.DEEPEST: Aim(4, 3, range(3, 6)),
}
_OPENING = range(15, 61)
_LONGEST_LEAD_IN, _LONGEST_TAIL = 15, 8
"""The most rounds of single numbers that may begin, and end, a board which has harder ones."""
_LEAST_PAIRS = 2
"""The fewest rounds of size 2 from Tuesday on, so that one deep round is not all that there is."""
_MOVES_A_TRY = 300
_GRID = BOARD.grid
_STARTS = [
    _GRID.cell(x, y) for x in range(1, 15) for y in range(1, 11) if not (2 < x < 13 and 2 < y < 9)
]
"""Near an edge, from where the hard rounds spread best over the game."""
_HEAD = '''"""The daily boards: a line for each week. They must never change."""
# ruff: noqa: E501

WEEKS = """\\
'''


def faults(layout: Layout, start: Cell, level: DayLevel) -> float:
    """Return how far a board is from being a good one of its level, which is 0 if it is one."""
    game, aim = Game(layout), AIMS[level]
    game.play(Open(start))
    if game.position.open_mask().bit_count() not in _OPENING:
        return inf
    if not (sizes := _sizes(layout, start, aim.depth)):
        return inf
    hard = sum(size >= aim.hard for size in sizes)
    far = max(aim.rounds[0] - hard, hard - aim.rounds[-1], 0) + (max(sizes) < aim.depth)
    if level is DayLevel.GENTLE:
        return far + (not _falls_to_single_numbers(layout, start))
    dull = max(0, _lead_in(sizes) - _LONGEST_LEAD_IN) + max(
        0, _lead_in(sizes[::-1]) - _LONGEST_TAIL
    )
    flaws = dull / 20 + max(0, _LEAST_PAIRS - sizes.count(2)) / 4
    if not far + flaws and level.logic is Logic.SIMPLE:
        facts = after_first_click(_GRID, _GRID.bitboard.mask(layout.mines), start)
        return not finish(play_by_logic(facts, Logic.SIMPLE))
    return far + flaws


def _lead_in(sizes: list[int]) -> int:
    return next((count for count, size in enumerate(sizes) if size > 1), len(sizes))


def _sizes(layout: Layout, start: Cell, largest: int) -> list[int]:
    """Return the size of each round, or none if one is above `largest`, which is quick to see."""
    mines, finder = _GRID.bitboard.mask(layout.mines), StepFinder(Budget(BOARD_LIMIT))
    facts, sizes = after_first_click(_GRID, mines, start), []
    while facts.unknown & ~mines:
        facts.opened |= facts.safe
        sizes.append(finish(small_round(facts, finder, largest)))
        if not sizes[-1]:
            return []
    return sizes


def _falls_to_single_numbers(layout: Layout, start: Cell) -> bool:
    """Return whether the numbers clear the board one at a time, without the count of mines."""
    unknown, before = set(range(_GRID.area)) - {start}, 0
    while len(unknown) != before:
        before = len(unknown)
        for cell in set(range(_GRID.area)) - unknown - layout.mines:
            around = unknown.intersection(_GRID.neighbours(cell))
            if around <= layout.mines or around.isdisjoint(layout.mines):
                unknown -= around
    return unknown <= layout.mines


def pick(level: DayLevel, random: Random) -> tuple[Layout, Cell]:
    """Return a good board of a level: a deal, whose mines then move unless that makes it worse."""
    while True:
        start = random.choice(_STARTS)
        try:
            layout = _first_draft(AIMS[level], start, random)
        except NoBoardError:
            continue
        free = set(range(_GRID.area)) - {start}
        least = faults(layout, start, level)
        for _ in range(_MOVES_A_TRY if least < inf else 0):
            if not least:
                return layout, start
            move = {random.choice(sorted(cells)) for cells in (layout.mines, free - layout.mines)}
            moved = Layout(_GRID, layout.mines ^ move)
            if (found := faults(moved, start, level)) <= least:
                layout, least = moved, found


def _first_draft(aim: Aim, start: Cell, random: Random) -> Layout:
    if aim.depth < DEEP:
        return deal(BOARD, start, random)
    return finish(deal_deep(BOARD, start, random, aim.rounds[0], exactly=aim.depth == DEEP))


def packed(layout: Layout, start: Cell) -> str:
    """Return a board as `records/daily.py` reads it: one number, in base 36."""
    rank = sum(comb(cell, count) for count, cell in enumerate(sorted(layout.mines), 1))
    number, text = rank * _GRID.area + start, ""
    while number:
        number, digit = divmod(number, 36)
        text = (digits + ascii_lowercase)[digit] + text
    return text


def _book(weeks: int) -> Iterator[str]:
    yield _HEAD
    for week in range(weeks):
        random = Random(week)
        yield " ".join(packed(*pick(level, random)) for level in DayLevel) + "\n"
    yield '""".splitlines()\n'


def _check() -> None:
    for number in range(7 * len(WEEKS)):
        day = FIRST_MONDAY + timedelta(number)
        board = daily_board(day)
        assert board.layout
        assert board.start is not None
        if faults(board.layout, board.start, DayLevel(day.isoweekday())):
            sys.exit(f"The board of {day} is not a good one of its level.")
    print(f"All boards of {len(WEEKS)} weeks are good ones of their levels.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", type=int, metavar="WEEKS", help="print a book of so many weeks")
    if weeks := parser.parse_args().write:
        sys.stdout.writelines(_book(weeks))
    else:
        _check()
