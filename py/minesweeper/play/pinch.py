"""Two fingers to a zoom."""

from math import dist
from typing import NamedTuple

from minesweeper.play.touch import Point


class Stretch(NamedTuple):
    factor: float
    """How far apart the fingers are, against when the second came down."""
    centre: Point


class Pinch:
    def __init__(self) -> None:
        self._fingers: dict[int, Point] = {}
        self._first_gap = 1.0

    def press(self, finger: int, point: Point) -> Stretch | None:
        """Gives a stretch when a pinch begins. A third finger takes no part."""
        if len(self._fingers) == 2:
            return None
        self._fingers[finger] = point
        if len(self._fingers) == 2:
            self._first_gap = max(1.0, dist(*self._fingers.values()))
        return self.slide(finger, point)

    def slide(self, finger: int, point: Point) -> Stretch | None:
        if finger not in self._fingers:
            return None
        self._fingers[finger] = point
        if len(self._fingers) < 2:
            return None
        first, second = self._fingers.values()
        centre = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
        return Stretch(dist(first, second) / self._first_gap, centre)

    def release(self, finger: int) -> None:
        self._fingers.pop(finger, None)
