"""What a replay shows beside the board."""

from typing import NamedTuple

from minesweeper.app.sheets import Lists


class Review(NamedTuple):
    summary: str
    heading: str = ""
    lists: Lists = ()
    survival: tuple[tuple[int, float], ...] = ()
    """The steps at which the chance of having survived changes, and to what."""
    signs: tuple[tuple[int, str], ...] = ()
    """Steps and their grades."""
    progress: float | None = None
    """While a long game is being graded."""


class ReplayPanel(NamedTuple):
    step: int
    steps: int
    sentence: str
    is_playing: bool
    speed: float
    review: Review
