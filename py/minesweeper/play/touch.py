"""Taps and long presses, in the order in which the fingers went down.

Fingers that stay or slide on the board together may be a slow pinch, so they play nothing.
"""

from dataclasses import dataclass
from enum import Enum, auto
from math import dist, inf
from typing import Generic, TypeAlias, TypeVar

ROLL_PX = 10
"""The distance that a finger may move and still be on what it pressed, even past its edge."""

Point: TypeAlias = tuple[float, float]
_Target = TypeVar("_Target")


class Gesture(Enum):
    TAP = auto()
    HOLD = auto()


@dataclass(slots=True)
class Finger(Generic[_Target]):
    target: _Target
    point: Point
    """The point at which the finger went down."""
    hold_ms: float
    """The time at which the touch becomes a long press."""
    may_pinch: bool = False
    gesture: Gesture | None = None
    """The gesture made, which is None until the finger lifts or has been held long enough."""

    def has_rolled_off(self, point: Point) -> bool:
        return dist(point, self.point) > ROLL_PX

    def paint(self, target: _Target) -> None:
        """Carry the finger on to another target, after which it cannot become a long press."""
        self.target, self.hold_ms = target, inf

    @property
    def is_painting(self) -> bool:
        return self.hold_ms == inf


class Fingers(Generic[_Target]):
    """A queue of fingers, in which one that has lifted waits for all that went down earlier."""

    def __init__(self) -> None:
        self._queue: list[Finger[_Target]] = []
        self._by_id: dict[int, Finger[_Target]] = {}

    @property
    def down(self) -> dict[int, Finger[_Target]]:
        """The fingers that may yet make a tap or a long press, by id and oldest first."""
        return {name: finger for name, finger in self._by_id.items() if not finger.gesture}

    @property
    def next_hold_ms(self) -> float:
        """The time at which to `hold` the oldest finger. It waits to see if a partner only taps."""
        oldest = next(iter(self.down), None)
        if oldest is None:
            return inf
        return max(self._by_id[name].hold_ms for name in self._with_partners(oldest))

    def press(self, name: int, finger: Finger[_Target]) -> None:
        self.cancel(name)
        self._by_id[name] = finger
        self._queue.append(finger)

    def hold(self, name: int) -> None:
        """Make a long press, unless the finger has a partner."""
        if self._with_partners(name) == [name]:
            self._by_id[name].gesture = Gesture.HOLD
        else:
            self.slip(name)

    def lift(self, name: int, at_ms: float) -> None:
        if at_ms < self._by_id[name].hold_ms:
            self._by_id[name].gesture = Gesture.TAP
        else:  # On a busy page the release can overtake the timer.
            self.hold(name)

    def slip(self, name: int) -> None:
        """Take away a finger that has left what it pressed, and its partners."""
        for each in self._with_partners(name):
            self.cancel(each)

    def cancel(self, name: int) -> None:
        """Take a finger away, unless it has made its gesture already."""
        if (finger := self._by_id.pop(name, None)) and not finger.gesture:
            self._queue = [other for other in self._queue if other is not finger]

    def take_due(self) -> list[Finger[_Target]]:
        """Return the fingers whose turn has come, each only once."""
        due = []
        while self._queue and self._queue[0].gesture:
            due.append(self._queue.pop(0))
        self._by_id = self.down
        return due

    def _with_partners(self, name: int) -> list[int]:
        """Return a finger that is down, and any with which it could be pinching."""
        if not self._by_id[name].may_pinch:
            return [name]
        return [other for other, finger in self.down.items() if finger.may_pinch]
