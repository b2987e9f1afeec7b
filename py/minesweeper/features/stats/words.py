"""The statistics as messages, tables and charts."""

from collections.abc import Callable, Sequence

from minesweeper.records.statistics import Tally
from minesweeper.records.summary import Summary
from minesweeper.wording import figures
from minesweeper.wording.catalogue import _, number, phrase, plural
from minesweeper.wording.tables import Chart, DateText, TextTable, day_played, times_chart

title = phrase("Stats")
restarts_left_out = plural(
    "{count} restart after a click or two is counted as lost, but not listed.",
    "{count} restarts after a click or two are counted as lost, but not listed.",
)
not_counted_yet = plural(
    "{count} unfinished game is not in the win rate yet: it waits in the menu.",
    "{count} unfinished games are not in the win rate yet: they wait in the menu.",
)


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
    columns: list[tuple[str, Callable[[Summary], str]]] = [
        (_("Date"), lambda game: day_played(game, date)),
        (_("Result"), lambda game: figures.RESULTS[game.result]()),
        (_("Time"), lambda game: figures.exact_time(game.time_ms)),
        (_("3BV"), figures.bbbv),
        (_("3BV/s"), figures.bbbv_a_second),
        (_("Clicks"), lambda game: number(game.clicks)),
        (_("Efficiency"), figures.percent_efficient),
        (_("Marks"), _marks),
    ]
    headings = [heading for heading, _text in columns]
    rows = [[text(game) for _heading, text in columns] for game in games]
    return TextTable(_("Games, newest first"), headings, rows, [game.id for game in games])


def charts(tally: Tally) -> list[Chart]:
    return [times_chart([game.time_ms for game in tally.timed])] if tally.timed else []


def _times(title: str, games: Sequence[Summary], date: DateText) -> TextTable:
    rows = [
        [figures.exact_time(game.time_ms), figures.bbbv_a_second(game), day_played(game, date)]
        for game in games
    ]
    return TextTable(title, [_("Time"), _("3BV/s"), _("Date")], rows, [game.id for game in games])


def _marks(game: Summary) -> str:
    shown = (mark for mark in game.marks.split(",") if game.won or mark != "flagless")
    return figures.listed_marks(shown)
