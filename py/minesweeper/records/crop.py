"""A position that may be only part of its board.

Each side is real, cut or unsure. It is real only if a frame, a stated size, a mine count or the
player says so. A plain `Position` has four real sides, and `solver.edges` answers both kinds.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import takewhile

from minesweeper.records.errors import check_is_square
from minesweeper.rules import Cell, Face, Grid, Position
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


@dataclass(frozen=True, slots=True)
class Crop(Position):
    """A position that may be part of a board, and so has no mine count. `cropped` makes one."""

    cut: frozenset[Side] = frozenset()
    """The sides past which the board goes on."""
    unsure: frozenset[Side] = frozenset()
    """The sides past which it may go on."""
    left_out: frozenset[Cell] = frozenset()
    """Open cells that show as hidden, as their numbers are in doubt. They are no move to offer."""
    has_margins: bool = False
    """True if the blank columns at the sides were a text's spaces or dots, and may be no cells."""

    @property
    def open_sides(self) -> frozenset[Side]:
        """The sides past which the board goes on, or may."""
        return self.cut | self.unsure

    def margins(self) -> set[Cell]:
        """Return the blanks that may be only a text's margin, and so prove nothing."""
        cells: set[Cell] = set()
        width, area = self.grid.width, self.grid.area
        for side, columns in ((Side.LEFT, range(width)), (Side.RIGHT, range(width)[::-1])):
            if self.has_margins and side in self.open_sides:
                for x in takewhile(lambda x: not any(self.faces[x::width]), columns):
                    cells.update(range(x, area, width))
        return cells


def cropped(
    position: Position,
    cut: Iterable[str] = (),
    left_out: Iterable[Cell] = (),
    *,
    unsure: Iterable[str] = (),
    has_margins: bool = False,
) -> Position:
    """Return the position with these sides cut or unsure, and the others real.

    A mine count makes the unsure sides real, unless a side is cut: then it is the count that goes.
    """
    cut_sides, cells = frozenset(map(Side, cut)), frozenset(left_out)
    is_counted = position.mines is not None and not cut_sides
    unsure_sides = frozenset(() if is_counted else map(Side, unsure)) - cut_sides
    if not (cut_sides or unsure_sides or cells):
        return Position(position.grid, position.mines, position.faces)
    check_is_square(position.grid)
    faces = bytearray(position.faces)
    for cell in cells:
        faces[cell] = Face.HIDDEN
    whole = Crop(position.grid, None, bytes(faces), has_margins=has_margins)
    return replace(whole, cut=cut_sides, unsure=unsure_sides, left_out=cells)


def as_crop(position: Position) -> Crop:
    """Return any position as a `Crop`, to read its sides from. A whole one loses its count."""
    return position if isinstance(position, Crop) else Crop(position.grid, None, position.faces)


def with_cut(position: Position, cut: Iterable[str]) -> Position:
    """Return the position with the `cut` sides as the player gives them, and the others real."""
    crop = as_crop(position)
    return cropped(position, cut, crop.left_out, has_margins=crop.has_margins)


def as_told(position: Position, cut: Iterable[str] | None, mines: int | None) -> Position:
    """Return the position with a caller's cut sides and mine count. None leaves either as it is."""
    told = position if cut is None else with_cut(position, cut)
    return told if mines is None else with_count(told, mines)


def with_count(position: Position, mines: int | None) -> Position:
    """Return the position with this mine count, which says that its unsure sides are real."""
    old, counted = as_crop(position), Position(position.grid, mines, position.faces)
    return cropped(counted, old.cut, old.left_out, unsure=old.unsure, has_margins=old.has_margins)
