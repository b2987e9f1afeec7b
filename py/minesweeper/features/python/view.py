"""What the Python place shows."""

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper.app import AnyCommand


class Choices(NamedTuple):
    """A list to choose from."""

    options: tuple[tuple[str, str], ...]
    """The value and the name of each option."""
    chosen: str


class Bar(NamedTuple):
    """A share of wins, and its interval."""

    name: str
    figures: str
    share: float
    low: float
    high: float


class Report(NamedTuple):
    """What is said of the last run."""

    text: str
    details: str = ""
    """The error in Python's own words."""
    line: int = 0
    is_trouble: bool = False
    progress: float | None = None
    bars: tuple[Bar, ...] = ()
    ending: str = ""
    offers: tuple[AnyCommand, ...] = ()


class BotPanel(NamedTuple):
    """The editor, its controls and the report."""

    source: str
    edition: int
    """A count that goes up when the source has changed other than by typing."""
    choices: Mapping[AnyCommand, Choices]
    is_running: bool
    report: Report
    printed: str


class BotOptions(NamedTuple):
    """The sheet with the board, the number of games and the bot's file."""

    boards: Choices
    games: Choices
    is_draft: bool


class SourcePanel(NamedTuple):
    """One of the game's own modules, and the list of all."""

    modules: Choices
    text: str
