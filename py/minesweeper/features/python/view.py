"""What the Python place shows."""

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper.app.hook import AnyCommand


class Choices(NamedTuple):
    options: tuple[tuple[str, str], ...]
    """Each as its value and its name."""
    chosen: str


class Bar(NamedTuple):
    """A share of wins, and its interval."""

    name: str
    figures: str
    share: float
    low: float
    high: float


class Report(NamedTuple):
    text: str
    details: str = ""
    """In Python's own words."""
    line: int = 0
    is_trouble: bool = False
    progress: float | None = None
    bars: tuple[Bar, ...] = ()
    ending: str = ""
    offers: tuple[AnyCommand, ...] = ()


class BotPanel(NamedTuple):
    source: str
    edition: int
    """It goes up when the source has changed other than by typing."""
    choices: Mapping[AnyCommand, Choices]
    usable: frozenset[AnyCommand]
    report: Report
    printed: str


class SourcePanel(NamedTuple):
    modules: Choices
    text: str
