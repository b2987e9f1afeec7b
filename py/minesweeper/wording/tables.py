"""The statistics as tables and charts of text, ready to be drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from minesweeper.records.statistics import Tally
from minesweeper.records.summary import Summary
from minesweeper.wording import figures

DateText: TypeAlias = Callable[[int], str]
"""Writes a date the way the player's browser does."""
_WINS_CHARTED = 50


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


def totals(tally: Tally) -> list[tuple[str, str]]:
    return [
        ("Games", f"{tally.games:,}"),
        ("Win rate", f"{tally.wins / tally.games:.0%}" if tally.games else figures.NONE),
        ("Streak", f"{tally.streak:,}"),
        ("Best streak", f"{tally.longest_streak:,}"),
    ]


def bests(tally: Tally, date: DateText) -> list[TextTable]:
    lists = {"Best times": tally.best, "Best times without flags": tally.best_flagless}
    return [_times(title, games, date) for title, games in lists.items() if games]


def history(games: Sequence[Summary], date: DateText) -> TextTable:
    columns = ["Date", "Result", "Time", "3BV", "3BV/s", "Clicks", "Efficiency", "Marks"]
    rows = [
        [
            date(game.date_ms),
            game.result.title(),
            figures.exact_time(game.time_ms),
            figures.bbbv(game),
            figures.bbbv_a_second(game),
            f"{game.clicks:,}",
            figures.percent_efficient(game),
            figures.marks(game),
        ]
        for game in games
    ]
    return TextTable("Games, newest first", columns, rows, [game.id for game in games])


def charts(tally: Tally, date: DateText) -> list[Chart]:
    wins = tally.timed[-_WINS_CHARTED:]
    return ([_time_chart(wins, date)] if wins else []) + (
        [_rate_chart(tally)] if tally.games else []
    )


def _times(title: str, games: Sequence[Summary], date: DateText) -> TextTable:
    rows = [
        [figures.exact_time(game.time_ms), figures.bbbv_a_second(game), date(game.date_ms)]
        for game in games
    ]
    return TextTable(title, ["Time", "3BV/s", "Date"], rows, [game.id for game in games])


def _time_chart(wins: Sequence[Summary], date: DateText) -> Chart:
    seconds = [game.time_ms / 1000 for game in wins]
    top = 10 * (int(max(seconds)) // 10 + 1)
    first, last = (figures.exact_time(wins[end].time_ms) for end in (0, -1))
    return Chart(
        _times("Times of recent wins", wins, date),
        seconds,
        top,
        [f"{tick} s" for tick in (0, top // 2, top)],
        (date(wins[0].date_ms), date(wins[-1].date_ms)),
        f"Times of recent wins, from {first} to {last}",
    )


def _rate_chart(tally: Tally) -> Chart:
    rows = [
        [f"{p.first:,} to {p.last:,}", f"{p.wins:,}", f"{p.win_rate:.0%}"] for p in tally.periods
    ]
    return Chart(
        TextTable("Win rate", ["Games", "Wins", "Win rate"], rows, [""] * len(rows)),
        [period.win_rate for period in tally.periods],
        1,
        ["0%", "50%", "100%"],
        ("Game 1", f"Game {tally.games:,}"),
        f"Win rate, from {rows[0][2]} at first to {rows[-1][2]} lately",
    )
