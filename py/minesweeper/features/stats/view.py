"""What the statistics show."""

from typing import NamedTuple

from minesweeper.wording.tables import Chart, TextTable


class StatisticsPanel(NamedTuple):
    kinds: tuple[tuple[str, str], ...]
    """The key and the name of each kind of game."""
    kind: str
    totals: list[tuple[str, str]]
    bests: list[TextTable]
    charts: list[Chart]
    history: TextTable
    has_more: bool
    more_tables: list[TextTable]
    today: str = ""
    left_out: str = ""
