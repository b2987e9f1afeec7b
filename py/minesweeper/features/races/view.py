"""What a race shows."""

from typing import NamedTuple

from minesweeper.features.races.words import Comparison


class Lane(NamedTuple):
    """One of the two bars of a race."""

    name: str
    share: float
    figure: str


class Lanes(NamedTuple):
    """The ghost's bar and the player's, or none."""

    lanes: tuple[Lane, ...] = ()


class Challenge(NamedTuple):
    """The sheet with a game's challenge link."""

    link: str
    name: str
    is_own: bool
    """True if the game is the player's, whose name is then remembered."""
    comparison: Comparison | None
