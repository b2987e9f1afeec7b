"""What each look seems to stand for, before the rules are asked.

A *cost* is the negative logarithm of a chance, so costs add up and the least is the likeliest.
"""

from math import log
from typing import TypeAlias

from minesweeper.pictures.looks import SAME_TILE, Look
from minesweeper.pictures.shapes import Shape
from minesweeper.rules import Face

Costs: TypeAlias = list[float]
"""A cost for each `Face` up to a flag."""

NUMBERS = range(Face.ONE, Face.EIGHT + 1)
_RAISED = 30
_HIDDEN_SHAPES = Shape.MINE, Shape.QUESTION, Shape.OTHER


def cheapest(costs: Costs) -> int:
    return costs.index(min(costs))


def first_guess(look: Look, looks: list[Look]) -> Costs:
    """Return a look's costs by its shape, and its tile's likeness to numbers' or flags' tiles."""
    numbers = [other for other in looks if other.shape in NUMBERS]
    flags = [other for other in looks if other.shape is Shape.FLAG]
    blank = _unlikeness(look, numbers, 5) + 1.5 * (look.sight.relief > _RAISED)
    hidden = _unlikeness(look, flags, 2.5)
    # The rules allow any cell to be hidden. That they allow many to be blank is no accident.
    witnesses = min(len(look.cells), sum(len(other.cells) for other in numbers), 50)
    plain = look.surprise(Shape.NOTHING) - min(blank, hidden)
    other, (red, green, blue) = look.surprise(Shape.OTHER), look.sight.ink or (0, 0, 0)
    costs = [
        min(look.surprise(Shape.ZERO), plain + blank) - 0.8 * witnesses * look.is_plain,
        *[min(look.surprise(Shape(number)), other + 6) for number in NUMBERS],
        min(*map(look.surprise, _HIDDEN_SHAPES), plain + hidden),
        min(look.surprise(Shape.FLAG), other + (-0.1 if red > max(green, blue) + 50 else 3)),
    ]
    return costs if look.is_plain else _as_its_kin(look, looks, costs)


def _as_its_kin(look: Look, looks: list[Look], costs: Costs) -> Costs:
    """Amend costs by the marks in the same ink and tile, which are all numbers or none."""
    near = [other for other in looks if look.tile_distance(other) < 2 * SAME_TILE]
    kin = [other for other in near if not other.is_plain and look.has_ink_of(other)]
    numbers = sum(len(other.cells) for other in kin if other.shape in NUMBERS)
    others = sum(len(other.cells) for other in kin) - numbers
    return [
        cost - log(1 + (numbers if face in NUMBERS else others)) for face, cost in enumerate(costs)
    ]


def second_guess(look: Look, costs: Costs, commoner: dict[Look, int]) -> Costs:
    """Amend costs by the faces of the commoner looks: a game draws each kind of cell one way."""
    costs = list(costs)
    same_tile = {
        face <= Face.EIGHT
        for other, face in commoner.items()
        if look.tile_distance(other) < SAME_TILE and (other.is_plain or face in NUMBERS)
    }
    if same_tile == {False}:
        costs[: Face.HIDDEN] = [cost + 4 for cost in costs[: Face.HIDDEN]]
    elif same_tile == {True} and look.shape not in (Shape.MINE, Shape.FLAG):
        costs[Face.HIDDEN :] = [cost + 3 for cost in costs[Face.HIDDEN :]]
    if not look.is_plain:
        inked = {
            other: face for other, face in commoner.items() if face in NUMBERS and other.sight.ink
        }
        same_ink = {face for other, face in inked.items() if look.has_ink_of(other)}
        if len(same_ink) == 1 and len(set(inked.values())) > 1 and True in same_tile:
            costs[same_ink.pop()] -= 2
    return costs


def _unlikeness(look: Look, others: list[Look], most: float) -> float:
    return min([most, *[1.5 * log(1 + look.tile_distance(other) / 4) for other in others]])
