"""Moving the cursor."""

from enum import Enum

from minesweeper.rules.grid import Cell, Grid


class Direction(Enum):
    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)


def step(grid: Grid, cell: Cell, direction: Direction) -> Cell:
    """The next cell in that direction, or the same one at an edge."""
    x, y = grid.xy(cell)
    dx, dy = direction.value
    return grid.cell(x + dx, y + dy) if grid.contains(x + dx, y + dy) else cell
