"""Chooses between two wordings, as a number on a knight's board does not touch its cells."""

from collections.abc import Callable
from typing import TypeVar

from minesweeper.rules import Position, Shape

_Message = TypeVar("_Message")


def or_for_knight(usual: _Message, knight: _Message) -> Callable[[Position], _Message]:
    """Return a function that gives the message that is true of a position's shape."""
    return lambda position: knight if position.grid.shape is Shape.KNIGHT else usual
