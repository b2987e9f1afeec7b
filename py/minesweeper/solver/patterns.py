"""The names that players give to squares side by side, once known mines are subtracted."""

from minesweeper.rules import Grid, Shape
from minesweeper.solver.answers import Technique
from minesweeper.solver.clues import Clue


def name_pattern(
    grid: Grid, first: Clue, second: Clue, telling: list[tuple[Clue, Clue]]
) -> tuple[Technique, list[Clue]]:
    """Return the longest pattern that starts with this telling pair, and its numbers in order."""
    (x, y), (next_x, next_y) = grid.xy(first.at), grid.xy(second.at)
    dx, dy = next_x - x, next_y - y
    needs = first.mines, second.mines
    is_in_line = grid.shape in (Shape.SQUARE, Shape.WRAP) and abs(dx) + abs(dy) == 1
    if not is_in_line or needs not in ((1, 1), (1, 2)) or _is_full(second):
        return Technique.TWO_NUMBERS, [first, second]
    if needs == (1, 1):
        return Technique.ONE_ONE, [first, second]

    def is_along(clue: Clue, steps: int) -> bool:
        return grid.xy(clue.at) == (x + steps * dx, y + steps * dy)

    for one, two in telling:
        if (one.mines, two.mines) != (1, 2) or _is_full(two):
            continue
        if two == second and is_along(one, 2):
            return Technique.ONE_TWO_ONE, [first, second, one]
        if is_along(two, 2) and is_along(one, 3):
            return Technique.ONE_TWO_TWO_ONE, [first, second, two, one]
    return Technique.ONE_TWO, [first, second]


def _is_full(clue: Clue) -> bool:
    """Tell whether a number shows its mines with no help from another, so that it is no pattern."""
    return clue.mines == len(clue.cells)
