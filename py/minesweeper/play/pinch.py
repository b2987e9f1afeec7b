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
        self.is_under_way = False
        """True from the first real stretch until the last finger lifts, through any new grip."""

    def press(self, finger: int, point: Point) -> Stretch | None:
        """Return a stretch of 1 when a second finger lands. A third waits for one to lift."""
        self._fingers[finger] = point
        return self._grip()

    def slide(self, finger: int, point: Point) -> Stretch | None:
        """Return the stretch, once two fingers have really spread, closed or panned."""
        if finger not in self._fingers:
            return None
        self._fingers[finger] = point
        if finger not in self._landed:
            return None
        gap, centre = self._span()
        has_spread = abs(gap - self._first_gap) > max(_PINCH_PX, _PINCH_SHARE * self._first_gap)
        self._is_real |= has_spread or dist(point, self._landed[finger]) > _PINCH_PX
        self.is_under_way |= self._is_real
        return Stretch(gap / self._first_gap, centre) if self._is_real else None

    def release(self, finger: int) -> Stretch | None:
        """Return a stretch of 1 if a third finger takes this one's place."""
        self._fingers.pop(finger, None)
        self.is_under_way &= bool(self._fingers)
        if finger in self._landed:
            self._landed = {}
        return self._grip()

    def _grip(self) -> Stretch | None:
        if self._landed or len(self._fingers) < 2:
            return None
        self._landed, self._is_real = dict(list(self._fingers.items())[:2]), False
        self._first_gap, centre = self._span()
        return Stretch(1, centre)

    def _span(self) -> tuple[float, Point]:
        first, second = (self._fingers[finger] for finger in self._landed)
        centre = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
        return max(1.0, dist(first, second)), centre
