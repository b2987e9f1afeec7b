"""Lays the mines along the edge of play anew, so that the next step must take three numbers.

Whether a few numbers prove anything can be read off the mines. One does if its unknown cells are
all alike. Two do if the cells that only one touches are mines, and those of only the other are
safe. Three do if a *hub* shares a *half* with each of two others, its own cells are all mines, and
their other cells are all safe, or the other way round.

Cells are given as masks. A number's *reach* is the unknown cells that it touches.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import TypeAlias

from minesweeper.rules.bitboard import Bitboard

_HUB_CELLS = 4
_LONGEST_EDGE = 400
"""Comparing every two numbers of a longer edge would take too long for one slice."""
_TRIES = 4
_MOST_FORCED = 3
_MOST_ADDED = 6
"""More new mines than these, in cells that are given away and in all, would look like a wall."""

_Pattern: TypeAlias = tuple[int, int]
"""Some cells, and which of them are mines."""


def build_wall(board: Bitboard, unknown: int, mines: int, free: int, random: Random) -> int | None:
    """Return `mines`, changed only in `free`, so that it takes three numbers to find a safe cell.

    All but `unknown` is settled. The number of mines may grow. Return None if no way is found.
    """
    opened, count = board.everywhere & ~(unknown | mines), mines.bit_count()
    # A cell that is given away whatever it holds must be a mine, as that opens nothing.
    while True:
        room = board.count_near(unknown)
        if not opened & board.at_most(_HUB_CELLS * board.everywhere, room):
            return None
        given_away = unknown & board.near(opened & board.equal(room, board.everywhere))
        if not given_away:
            edge = board.cells(opened & board.near(unknown))
            if len(edge) > _LONGEST_EDGE:
                return None
            reaches = list(dict.fromkeys([board.near(board.only(at)) & unknown for at in edge]))
            pairs = [(one, other) for one, other in combinations(reaches, 2) if one & other]
            if not (given_away := _lone_cells([one ^ other for one, other in pairs])):
                break
        if given_away & ~(free | mines) or (mines | given_away).bit_count() > count + _MOST_FORCED:
            return None
        mines, unknown = mines | given_away, unknown ^ given_away
    free &= unknown
    steps = [step for step in _steps_of_three(reaches) if not (mines ^ step[1]) & step[0] & ~free]
    if not steps:
        return None
    giveaways = [(reach, held) for reach in reaches for held in (0, reach)]
    giveaways += [
        (one ^ other, own & (one ^ other)) for one, other in pairs for own in (one, other)
    ]
    for cells, held in random.sample(steps, min(_TRIES, len(steps))):
        wall = _avoid(giveaways, mines & ~cells | held, free & ~cells)
        if wall and wall.bit_count() <= count + _MOST_ADDED:
            return wall
    return None


def _lone_cells(masks: list[int]) -> int:
    found = 0
    for mask in masks:
        if mask.bit_count() == 1:
            found |= mask
    return found


def _steps_of_three(reaches: list[int]) -> Iterator[_Pattern]:
    """Yield the patterns under which three numbers prove a cell safe."""
    for hub in reaches:
        if hub.bit_count() < _HUB_CELLS:
            continue
        sides = [reach for reach in reaches if (reach & hub).bit_count() > 1]
        for one, other in combinations(sides, 2):
            left, right = hub & one & ~other, hub & other & ~one
            if left.bit_count() > 1 and right.bit_count() > 1:
                own, outer = hub & ~(one | other), (one | other) & ~(left | right)
                yield from ((own | outer, held) for held in (own, outer) if held != own | outer)


def _avoid(patterns: list[_Pattern], mines: int, free: int) -> int | None:
    """Return `mines`, changed in `free` to show none of `patterns`, or None on a dead end."""
    while patterns:
        was_free, possible = free, []
        for cells, held in patterns:
            if (mines ^ held) & cells & ~free:
                continue
            if not (undecided := cells & free):
                return None
            if undecided.bit_count() == 1:
                mines, free = mines & ~undecided | undecided & ~held, free ^ undecided
            else:
                possible.append((cells, held))
        if possible and free == was_free:  # Nothing is forced, so one cell stays as it is.
            undecided = possible[0][0] & free
            free ^= undecided & -undecided
        patterns = possible
    return mines
