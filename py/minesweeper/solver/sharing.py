"""Reads a step as a plain sum, which is how a player would see it.

Some clues need so many mines, and can share only so many with the others. If the rest just fill
their own cells, those are mines, and the cells of only the others are safe.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from minesweeper.rules import Cell
from minesweeper.solver.clues import Clue
from minesweeper.solver.facts import Facts
from minesweeper.solver.steps import Step

_MOST_NUMBERS = 4
"""A sum of more numbers than these is no help, unless they are simply added up."""


class Sharing(NamedTuple):
    needy: tuple[Cell, ...]
    """The numbers that need the mines. If there are none, it is the count that does."""
    safe: list[Cell]
    mines: list[Cell]


def sharings(step: Step, facts: Facts) -> Iterator[Sharing]:
    """Yield the ways to read `step` as a sum, each with the cells that it then proves."""
    numbers = list(step.numbers)
    if not all(clue.mines for clue in numbers):
        return
    if step.uses_count:
        count = [Clue.supposing(frozenset(facts.board.cells(facts.unknown)), facts.mines_left)]
        splits = [(numbers, count), (count, numbers)]
    else:
        sizes = range(1, len(numbers) if len(numbers) <= _MOST_NUMBERS else 0)
        teams = [list(team) for size in sizes for team in combinations(numbers, size)]
        splits = [(team, [clue for clue in numbers if clue not in team]) for team in teams]
    for needy, others in splits:
        ours, theirs = ({cell for clue in team for cell in clue.cells} for team in (needy, others))
        surplus = sum(clue.mines for clue in needy) - sum(clue.mines for clue in others)
        if len(ours) == sum(len(clue.cells) for clue in needy) and surplus == len(ours - theirs):
            places = tuple(clue.at for clue in needy if clue in numbers)
            yield Sharing(places, sorted(theirs - ours), sorted(ours - theirs))
