"""Part of a board, which meets the rules only with hidden cells past its cut sides."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from minesweeper.rules import Cell, Grid
from minesweeper.rules.grid import Value


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"


def cells_along(grid: Grid, sides: Iterable[Side]) -> set[Cell]:
    width, area = grid.width, grid.area
    edges = {
        Side.LEFT: range(0, area, width),
        Side.RIGHT: range(width - 1, area, width),
        Side.TOP: range(width),
        Side.BOTTOM: range(area - width, area),
    }
    return {cell for side in sides for cell in edges[side]}


@dataclass(frozen=True, slots=True)
class Part:
    seen: Grid
    cut: frozenset[Side]

    @property
    def grid(self) -> Grid:
        """The seen grid, with one more row or column past each cut side."""
        left, right, top, bottom = (side in self.cut for side in Side)
        return Grid(self.seen.width + left + right, self.seen.height + top + bottom)

    def padded(self, values: list[Value], unseen: Value) -> list[Value]:
        left, right, top, bottom = (side in self.cut for side in Side)
        edge = [unseen] * self.grid.width
        rows = [[unseen] * left + row + [unseen] * right for row in self.seen.rows(values)]
        return edge * top + [value for row in rows for value in row] + edge * bottom

    def seen_cells(self) -> list[Cell | None]:
        """Return, for each cell of `grid`, which cell of `seen` it is, or None."""
        return self.padded(list(range(self.seen.area)), None)
