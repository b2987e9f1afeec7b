"""What the speed tools show."""

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper.play.touch import Point


class Hand(NamedTuple):
    """The pointer in a replay. Places are in cells from the top left of the board as shown."""

    tail: tuple[Point, ...] = ()
    """Where the pointer has just been. It is now at the last."""
    wasted: tuple[Point, ...] = ()
    """The centres of the cells of wasted clicks."""


class Readout(NamedTuple):
    """The figures beside the board."""

    values: Mapping[str, str]
    """The texts by the keys of `words.meanings`. A figure that is not known is left out."""
    today: str = ""
    hand: Hand = Hand()
