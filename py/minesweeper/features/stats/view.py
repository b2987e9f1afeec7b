"""What the statistics show."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.app.hooks import Pattern
from minesweeper.wording.tables import Chart, GameList


class Order(StrEnum):
    """Which games are listed. Each value is that of a button."""

    LATEST = "latest"
    FASTEST = "fastest"
    FLAGLESS = "flagless"


class Advice(NamedTuple):
    """What lies behind the latest losses."""

    title: str
    line: str
    pattern: Pattern | None = None
    technique: str = ""
    """The value for the pattern's drill."""


class StatisticsPanel(NamedTuple):
    """The figures of one kind of game, in words."""

    kinds: tuple[tuple[str, str], ...]
    """The key and the name of each kind of game that has a chip. With none, nothing was played."""
    has_more_kinds: bool
    kind: str
    totals: tuple[tuple[str, str], ...]
    """Each figure, and the words under it."""
    today: str
    chart: Chart | None
    trend: str
    advice: Advice | None
    orders: tuple[Order, ...]
    order: Order
    history: GameList
    has_more: bool
    left_out: str
