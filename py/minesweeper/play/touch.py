"""Fingers to moves: a tap opens, a long press flags, and a drag does neither."""

from math import dist, inf
from typing import NamedTuple, TypeAlias

from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Flag, Move, Open

DRAG_PX = 10

Point: TypeAlias = tuple[float, float]


class _Press(NamedTuple):
    cell: Cell
    point: Point
    long_from_ms: float


class Touch:
    """A state machine for the first finger down. A second finger should `cancel` it."""

    def __init__(self) -> None:
        self._press: _Press | None = None

    @property
    def pending(self) -> Move | None:
        """The move that lifting the finger would make now."""
        return Open(self._press.cell) if self._press else None

    def press(self, cell: Cell, point: Point, at_ms: float, long_press_ms: float) -> None:
        self._press = _Press(cell, point, at_ms + long_press_ms)

    def slide(self, point: Point) -> None:
        if self._press and dist(point, self._press.point) > DRAG_PX:
            self.cancel()

    def paint(self, cell: Cell | None, point: Point) -> None:
        """In place of `slide`, where a drag acts on each cell that it crosses."""
        if self._press and (self.is_painting or dist(point, self._press.point) > DRAG_PX):
            self._press = _Press(self._press.cell if cell is None else cell, point, inf)

    @property
    def is_painting(self) -> bool:
        return bool(self._press and self._press.long_from_ms == inf)

    def hold(self) -> Move | None:
        """The finger has been down for long enough."""
        press, self._press = self._press, None
        return Flag(press.cell) if press else None

    def release(self, point: Point, at_ms: float) -> Move | None:
        self.slide(point)
        # On a busy page the release can overtake the timer; it was still a long press.
        if self._press and at_ms >= self._press.long_from_ms:
            return self.hold()
        move, self._press = self.pending, None
        return move

    def cancel(self) -> None:
        self._press = None
