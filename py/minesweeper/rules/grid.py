"""The geometry of a board."""

from dataclasses import dataclass
from functools import lru_cache
from math import dist
from typing import TypeAlias, TypeVar

from minesweeper.rules.errors import OffBoardError, wrong_type

Cell: TypeAlias = int
"""A cell's index, counted along the rows from 0 at the top left."""
Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Grid:
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def centre(self) -> Cell:
        return self.cell((self.width - 1) // 2, (self.height - 1) // 2)

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def cell(self, x: int, y: int) -> Cell:
        if not self.contains(x, y):
            raise OffBoardError(f"({x}, {y}) is not on a {self.width}×{self.height} board")
        return y * self.width + x

    def xy(self, cell: Cell) -> tuple[int, int]:
        if type(cell) is not int or not 0 <= cell < self.width * self.height:
            self.check(cell)
        return cell % self.width, cell // self.width

    def distance(self, first: Cell, second: Cell) -> float:
        return dist(self.xy(first), self.xy(second))

    def rows(self, values: list[Value]) -> list[list[Value]]:
        """Cut a list with a value for each cell into rows."""
        return [values[start : start + self.width] for start in range(0, self.area, self.width)]

    def check(self, cell: Cell) -> None:
        check_is_cell(cell)
        if not 0 <= cell < self.area:
            size, last = f"{self.width}×{self.height}", self.area - 1
            raise OffBoardError(f"cell {cell} is not on a {size} board, which has 0 to {last}")

    @property
    def steps(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, what to add to it to reach each neighbour. For hot loops."""
        return _steps(self.width, self.height)

    def neighbours(self, cell: Cell) -> list[Cell]:
        steps = self.steps
        if type(cell) is not int or not 0 <= cell < len(steps):
            self.check(cell)
        return [cell + step for step in steps[cell]]


def check_is_cell(value: object) -> None:
    if not hasattr(value, "__index__"):  # NumPy's integers will do too.
        raise wrong_type("a cell, which is one integer such as grid.cell(x, y) gives", value)


@lru_cache(maxsize=8)
def _steps(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    # Cells share at most nine tuples, so even 200×200 costs next to nothing to set up.
    def reach(length: int) -> list[tuple[tuple[int, ...], int]]:
        if length == 1:
            return [((0,), 1)]
        return [((0, 1), 1), ((-1, 0, 1), length - 2), ((-1, 0), 1)]

    table: list[tuple[int, ...]] = []
    for vertical, rows in reach(height):
        row: list[tuple[int, ...]] = []
        for horizontal, columns in reach(width):
            steps = tuple(dy * width + dx for dy in vertical for dx in horizontal if dx or dy)
            row += [steps] * columns
        table += row * rows
    return tuple(table)
