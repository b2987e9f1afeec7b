"""The pinch gesture, which turns two fingers' movement into a zoom."""

from math import dist
from typing import NamedTuple

from minesweeper.play.touch import Point

_PINCH_PX, _PINCH_SHARE = 20, 0.1
"""The least movement that makes a pinch, as two thumbs that tap at once also roll a little."""


class Stretch(NamedTuple):
    factor: float
    """The gap between the fingers, as a multiple of the gap when the second came down."""
    centre: Point


class Pinch:
    def __init__(self) -> None:
        self._fingers: dict[int, Point] = {}
        self._first_gap = 1.0
        self._landed: dict[int, Point] = {}
        self._is_real = False

    @property
    def has_two_fingers(self) -> bool:
        return len(self._fingers) == 2

    def press(self, finger: int, point: Point) -> Stretch | None:
        """Return a stretch of 1 when a second finger lands. A third finger takes no part."""
        if self.has_two_fingers:
            return None
        self._fingers[finger] = point
        if not self.has_two_fingers:
            return None
        self._first_gap, centre = self._span()
        self._landed, self._is_real = dict(self._fingers), False
        return Stretch(1, centre)

    def slide(self, finger: int, point: Point) -> Stretch | None:
        """Return the stretch, once two fingers have really spread, closed or panned."""
        if finger not in self._fingers:
            return None
        self._fingers[finger] = point
        if not self.has_two_fingers:
            return None
        gap, centre = self._span()
        has_spread = abs(gap - self._first_gap) > max(_PINCH_PX, _PINCH_SHARE * self._first_gap)
        self._is_real |= has_spread or dist(point, self._landed[finger]) > _PINCH_PX
        return Stretch(gap / self._first_gap, centre) if self._is_real else None

    def release(self, finger: int) -> None:
        self._fingers.pop(finger, None)

    def _span(self) -> tuple[float, Point]:
        first, second = self._fingers.values()
        centre = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
        return max(1.0, dist(first, second)), centre
