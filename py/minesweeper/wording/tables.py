"""The statistics as tables and charts of text, ready to be drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from minesweeper.records.summary import Summary
from minesweeper.wording import figures
from minesweeper.wording.catalogue import _, ngettext, number, phrase, sentences

DateText: TypeAlias = Callable[[int, bool], str]
"""Writes a date the way the player's browser does: in their own zone, or else in UTC."""
as_a_table = phrase("As a table")


@dataclass(frozen=True, slots=True)
class TextTable:
    title: str
    columns: list[str]
    rows: list[list[str]]
    games: list[str]
    """For each row, the id of its game, or nothing."""


@dataclass(frozen=True, slots=True)
class Chart:
    table: TextTable
    values: list[float]
    top: float
    ticks: list[str]
    """From 0 up to `top`, evenly."""
    ends: tuple[str, str]
    summary: str
    places: list[float] | None = None
    """Where each value lies, from 0 to 1, if they are not evenly spread."""


def day_played(game: Summary, date: DateText) -> str:
    """Returns a game's date. One with no time zone is as its file wrote it, at the game's start."""
    if game.is_zoneless:
        return date(game.date_ms - game.time_ms, True)
    return date(game.date_ms, False)


def today(*, games: int, wins: int, best_ms: int | None, restarts: int) -> str:
    if not games + restarts:
        return _("No game of this kind yet today.")
    also = ngettext("Also {count} restart.", "Also {count} restarts.", restarts)
    return sentences(
        ngettext(
            "Today: {count} game, {wins} won.",
            "Today: {count} games, {wins} won.",
            games,
            wins=number(wins),
        ),
        "" if best_ms is None else _("Best {time}.", time=figures.exact_time(best_ms)),
        also if restarts else "",
    )
