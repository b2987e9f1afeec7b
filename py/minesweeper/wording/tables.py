"""The statistics as tables and charts of text, ready to be drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from minesweeper.records.statistics import Tally
from minesweeper.records.summary import Summary
from minesweeper.wording import figures
from minesweeper.wording.catalogue import _, ngettext, number, phrase, sentences

DateText: TypeAlias = Callable[[int, bool], str]
"""Writes a date the way the player's browser does: in their own zone, or else in UTC."""
_WINS_CHARTED = 50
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


def totals(tally: Tally) -> list[tuple[str, str]]:
    return [
        (_("Games"), number(tally.games)),
        (_("Win rate"), figures.rate(tally.wins / tally.games) if tally.games else figures.NONE),
        (_("Streak"), number(tally.streak)),
        (_("Best streak"), number(tally.longest_streak)),
    ]


def bests(tally: Tally, date: DateText) -> list[TextTable]:
    lists = {_("Best times"): tally.best, _("Best times without flags"): tally.best_flagless}
    return [_times(title, games, date) for title, games in lists.items() if games]


def history(games: Sequence[Summary], date: DateText) -> TextTable:
    columns = [
        _("Date"),
        _("Result"),
        _("Time"),
        _("3BV"),
        _("3BV/s"),
        _("Clicks"),
        _("Efficiency"),
        _("Marks"),
    ]
    rows = [
        [
            day_played(game, date),
            figures.result(game),
            figures.exact_time(game.time_ms),
            figures.bbbv(game),
            figures.bbbv_a_second(game),
            number(game.clicks),
            figures.percent_efficient(game),
            figures.marks(game),
        ]
        for game in games
    ]
    return TextTable(_("Games, newest first"), columns, rows, [game.id for game in games])


def charts(tally: Tally, date: DateText) -> list[Chart]:
    """One point makes no line."""
    wins = tally.timed[-_WINS_CHARTED:]
    times = [_time_chart(wins, date)] if len(wins) > 1 else []
    return times + ([_rate_chart(tally)] if len(tally.periods) > 1 else [])


def _times(title: str, games: Sequence[Summary], date: DateText) -> TextTable:
    rows = [
        [figures.exact_time(game.time_ms), figures.bbbv_a_second(game), day_played(game, date)]
        for game in games
    ]
    return TextTable(title, [_("Time"), _("3BV/s"), _("Date")], rows, [game.id for game in games])


def _time_chart(wins: Sequence[Summary], date: DateText) -> Chart:
    seconds = [game.time_ms / 1000 for game in wins]
    top = 10 * (int(max(seconds)) // 10 + 1)
    first, last = (figures.exact_time(wins[end].time_ms) for end in (0, -1))
    return Chart(
        _times(_("Times of recent wins"), wins, date),
        seconds,
        top,
        [figures.seconds(tick) for tick in (0, top // 2, top)],
        (day_played(wins[0], date), day_played(wins[-1], date)),
        _("Times of recent wins, from {first} to {last}", first=first, last=last),
    )


def _rate_chart(tally: Tally) -> Chart:
    rows = [
        [
            _("{first} to {last}", first=number(period.first), last=number(period.last)),
            number(period.wins),
            figures.rate(period.win_rate),
        ]
        for period in tally.periods
    ]
    return Chart(
        TextTable(_("Win rate"), [_("Games"), _("Wins"), _("Win rate")], rows, [""] * len(rows)),
        [period.win_rate for period in tally.periods],
        1,
        [figures.rate(tick) for tick in (0, 0.5, 1)],
        (_("Game {number}", number=1), _("Game {number}", number=number(tally.games))),
        _("Win rate, from {first} at first to {last} lately", first=rows[0][2], last=rows[-1][2]),
    )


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
