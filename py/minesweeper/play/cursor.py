"""The cursor's moves, in the directions in which the board is shown."""

from enum import Enum

from minesweeper.play.facing import Facing
from minesweeper.rules import Cell, Position


class Direction(Enum):
    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)


def step(facing: Facing, cell: Cell, direction: Direction, cells: int = 1) -> Cell:
    """Return the cell that is `cells` away in a direction, or the last one before the edge.

    A single step goes round a wrapped board.
    """
    x, y = facing.xy(cell)
    dx, dy = direction.value
    if cells == 1 and (beside := facing.beside(cell, dx, dy)) is not None:
        return beside
    return facing.nearest(x + dx * cells, y + dy * cells)


def next_with_work(
    position: Position, facing: Facing, cell: Cell, *, backwards: bool = False
) -> Cell | None:
    """Return the next number in reading order that has cells left to open, wrapping round."""
    order = [each for y in range(facing.rows) for each in facing.row(y)]
    if backwards:
        order.reverse()
    after = order.index(cell) + 1
    return next(filter(position.has_work, order[after:] + order[:after]), None)
