"""Changing a position by hand, and taking changes back."""

from collections.abc import Iterable
from dataclasses import replace

from minesweeper.records.crop import Crop
from minesweeper.rules import Cell, Face, Grid, Position

_MOST_STEPS = 500


class Edits:
    """A position that is being edited, with the earlier ones that undo goes back to."""

    def __init__(self, position: Position, earlier: "Edits | None" = None) -> None:
        self.position = position
        self._past: list[Position] = [*earlier._past, earlier.position] if earlier else []
        self._run: object = None

    def before(self, run: object) -> Position:
        """Return the position as this run of changes found it."""
        return self._past[-1] if run is not None and run == self._run else self.position

    def change(self, position: Position, run: object = None) -> bool:
        """Take `position`, and tell whether it differs. A `run`, such as a stroke, is one step."""
        if position == self.position:
            return False
        if run is None or run != self._run:
            self._past = [*self._past[1 - _MOST_STEPS :], self.position]
        self.position, self._run = position, run
        return True

    def undo(self) -> bool:
        while self._past and self._past[-1] == self.position:
            self._past.pop()
        self._run = None
        if not self._past:
            return False
        self.position = self._past.pop()
        return True


def painted(position: Position, cells: Iterable[Cell], face: Face) -> Position:
    """Return the position with `face` on these cells."""
    faces, covered = bytearray(position.faces), set(cells)
    for cell in covered:
        faces[cell] = face
    if isinstance(position, Crop):
        return replace(position, faces=bytes(faces), left_out=position.left_out - covered)
    return replace(position, faces=bytes(faces))


def resized(position: Position, grid: Grid) -> Position:
    """Return the position on a new grid. The top left corner stays, and new cells are hidden."""
    hidden, width = bytes([Face.HIDDEN]), position.grid.width
    rows = (position.faces[y * width :][: min(width, grid.width)] for y in range(grid.height))
    faces = b"".join(row.ljust(grid.width, hidden) for row in rows)
    if not isinstance(position, Crop):
        return Position(grid, position.mines, faces)
    places = map(position.grid.xy, position.left_out)
    left_out = (grid.cell(x, y) for x, y in places if x < grid.width and y < grid.height)
    return replace(position, grid=grid, faces=faces, left_out=frozenset(left_out))


def line_between(grid: Grid, start: Cell, end: Cell) -> list[Cell]:
    """Return the cells on a straight line, as a quick drag reports only some that it crosses."""
    (x, y), (end_x, end_y) = grid.xy(start), grid.xy(end)
    steps = max(abs(end_x - x), abs(end_y - y), 1)
    return [
        grid.cell(round(x + (end_x - x) * n / steps), round(y + (end_y - y) * n / steps))
        for n in range(steps + 1)
    ]
