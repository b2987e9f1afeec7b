"""Part of a board, which meets the rules only with hidden cells past its cut sides."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

from minesweeper.rules.grid import Cell, Grid

Value = TypeVar("Value")


class Side(Enum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"


@dataclass(frozen=True, slots=True)
class Part:
    seen: Grid
    cut: frozenset[Side]

    @property
    def grid(self) -> Grid:
        """With one more row or column past each cut side."""
        left, right, top, bottom = (side in self.cut for side in Side)
        return Grid(self.seen.width + left + right, self.seen.height + top + bottom)

    def padded(self, values: list[Value], unseen: Value) -> list[Value]:
        left, right, top, bottom = (side in self.cut for side in Side)
        edge = [unseen] * self.grid.width
        rows = [[unseen] * left + row + [unseen] * right for row in self.seen.rows(values)]
        return edge * top + [value for row in rows for value in row] + edge * bottom

    def seen_cells(self) -> list[Cell | None]:
        """For each cell of `grid`, which one of `seen` it is."""
        return self.padded(list(range(self.seen.area)), None)
