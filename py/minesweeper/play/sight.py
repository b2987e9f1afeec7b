"""The check that a press lands on something that the player has had time to see.

A press acts on the thing that was under it when it went down, and on nothing else.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

SEEN_MS = 350
"""The time after which a thing counts as seen: over a double tap's gap, under a reaction."""


class Thing(NamedTuple):
    """Something that can be pressed, and its place."""

    name: object
    """The name that the thing shares with all others that do the same."""
    left: float = 0
    top: float = 0
    width: float = 0
    height: float = 0

    def covers_centre_of(self, other: "Thing") -> bool:
        across = other.left + other.width / 2 - self.left
        down = other.top + other.height / 2 - self.top
        return 0 <= across <= self.width and 0 <= down <= self.height


class Sight:
    """A record of how long each thing has been where it is."""

    def __init__(self) -> None:
        self._since: dict[Thing, float] = {}

    def note(self, things: Iterable[Thing], at_ms: float) -> None:
        """Take `things` as all there is, and `at_ms` as the time at which any came or moved."""
        known = defaultdict[object, list[Thing]](list)
        for old in self._since:
            known[old.name].append(old)

        def since(thing: Thing) -> float:
            same = (old for old in known[thing.name] if old.covers_centre_of(thing))
            return min((self._since[old] for old in same), default=at_ms)

        self._since = {thing: since(thing) for thing in things}

    def takes(self, thing: Thing, down_ms: float) -> bool:
        """Return whether `thing` is there, and had been seen when a press went down."""
        return down_ms - self._since.get(thing, inf) >= SEEN_MS
