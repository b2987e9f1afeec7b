"""What the view holds of the speed tools."""

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper.play.touch import Point


class Hand(NamedTuple):
    """In a replay. Places are in cells from the top left of the board as it is shown."""

    tail: tuple[Point, ...] = ()
    """Where the pointer has just been. It is now at the last."""
    wasted: tuple[Point, ...] = ()


class Readout(NamedTuple):
    values: Mapping[str, str]
    """By the keys of `wording.speed.meanings`. A figure that is not known is left out."""
    today: str = ""
    hand: Hand = Hand()
