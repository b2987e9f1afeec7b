"""The statistics of each kind of game, and the way to watch any of them."""

from collections import Counter

from minesweeper.app.activities import Ends, Setback
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.library.filing import finished_games
from minesweeper.app.library.progress import stored_progress
from minesweeper.app.modes.replay import watch
from minesweeper.app.ports import DatabaseError
from minesweeper.app.sheets import Statistics
from minesweeper.records.errors import UnreadableError
from minesweeper.records.statistics import tally
from minesweeper.records.summary import kind_of
from minesweeper.wording import errors, figures, lessons, tables
from minesweeper.wording import library as words

_GAMES_A_PAGE = 15


def _open(app: App, kind: str = "", listed: int = _GAMES_A_PAGE) -> None:
    app.activities.start("statistics", _show(app, kind, listed), Ends.ON_TAKEOVER | Ends.WITH_SHEET)


def _list_more(app: App) -> None:
    if isinstance(app.sheet, Statistics):
        _open(app, app.sheet.kind, len(app.sheet.history.rows) + _GAMES_A_PAGE)


async def _show(app: App, kind: str, listed: int) -> None:
    try:
        games = await finished_games(app)
        trouble = words.newer_games(app.archive.newer) if app.archive.newer else ""
    except DatabaseError:
        games, trouble = [], words.no_archive()
    kind = kind or kind_of(app.table.game.record)
    kinds = [each for each, _ in Counter(game.kind for game in games).most_common()] or [kind]
    kind = kind if kind in kinds else kinds[0]
    games = [game for game in games if game.kind == kind]
    totals, date = tally(games), app.ports.clock.date_text
    sheet = Statistics(
        kinds=tuple((each, figures.kind_name(each)) for each in kinds),
        kind=kind,
        totals=tables.totals(totals),
        bests=tables.bests(totals, date),
        charts=tables.charts(totals, date),
        history=tables.history(games[::-1][:listed], date),
        has_more=len(games) > listed,
        drills=lessons.drill_table(stored_progress(app.ports.store)),
    )
    app.open_sheet(sheet)
    app.tell(trouble)


def _watch_game(app: App, name: str) -> None:
    app.activities.start("opening", _fetch_and_watch(app, name), Ends.ON_TAKEOVER)


async def _fetch_and_watch(app: App, name: str) -> None:
    try:
        record = await app.archive.game(name)
    except UnreadableError as error:
        raise Setback(errors.cannot_open_game(error)) from None
    except DatabaseError:
        raise Setback(words.no_archive()) from None
    await watch(app, record)


COMMANDS: Commands = {
    Command.STATISTICS: _open,
    Command.MORE_GAMES: _list_more,
    Command.WATCH_GAME: _watch_game,
}
