"""What a mode shows beside the board, where its buttons are not enough."""

from typing import NamedTuple, TypeAlias

from minesweeper.app.sheets import Item


class Review(NamedTuple):
    summary: str
    heading: str = ""
    lists: tuple[tuple[str, tuple[Item, ...]], ...] = ()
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


class AnalysisPanel(NamedTuple):
    brush: str
    mines: str


Panel: TypeAlias = ReplayPanel | AnalysisPanel
