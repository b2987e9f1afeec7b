"""Tables and charts as text, ready to be drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from minesweeper.records.summary import Summary
from minesweeper.wording.catalogue import phrase

DateText: TypeAlias = Callable[[int, bool], str]
"""A function that writes a date as the player's browser does, in UTC if its flag is set."""
as_a_table = phrase("As a table")


@dataclass(frozen=True, slots=True)
class TextTable:
    title: str
    columns: list[str]
    rows: list[list[str]]
    games: list[str]
    """The id of each row's game, which is empty for a row that has none."""


@dataclass(frozen=True, slots=True)
class Chart:
    table: TextTable
    values: list[float]
    top: float
    ticks: list[str]
    """The labels of the value axis, evenly spaced from 0 up to `top`."""
    ends: tuple[str, str]
    summary: str
    places: list[float] | None = None
    """The place of each value along the chart, from 0 to 1, or None for even spacing."""


def day_played(game: Summary, date: DateText) -> str:
    """Return a game's date. A replay with no time zone keeps the start date that its file gives."""
    if game.is_zoneless:
        return date(game.date_ms - game.time_ms, True)
    return date(game.date_ms, False)
