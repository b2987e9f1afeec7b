"""The statistics as messages, tables and charts."""

from collections.abc import Callable, Sequence

from minesweeper.records.statistics import Tally
from minesweeper.records.summary import Summary
from minesweeper.wording import figures
from minesweeper.wording.catalogue import _, number, phrase, plural
from minesweeper.wording.cells import seconds_text
from minesweeper.wording.tables import Chart, DateText, TextTable, day_played

title = phrase("Stats")
restarts_left_out = plural(
    "{count} restart after a click or two is counted as lost, but not listed.",
    "{count} restarts after a click or two are counted as lost, but not listed.",
)
not_counted_yet = plural(
    "{count} unfinished game is not in the win rate yet: it waits in the menu.",
    "{count} unfinished games are not in the win rate yet: they wait in the menu.",
)
_WINS_CHARTED = 50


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


def charts(tally: Tally, date: DateText) -> list[Chart]:
    """Return the charts of times and of the win rate, each only if it has two points or more."""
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
    times = [game.time_ms / 1000 for game in wins]
    top = 10 * (int(max(times)) // 10 + 1)
    first, last = (figures.exact_time(wins[end].time_ms) for end in (0, -1))
    return Chart(
        _times(_("Times of recent wins"), wins, date),
        times,
        top,
        [seconds_text(tick) for tick in (0, top // 2, top)],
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


def _marks(game: Summary) -> str:
    shown = (mark for mark in game.marks.split(",") if game.won or mark != "flagless")
    return figures.listed_marks(shown)
