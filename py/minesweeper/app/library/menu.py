"""The menu, with the games that are waiting."""

from contextlib import suppress

from minesweeper.app.activities import Ends, Setback
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.ports import DatabaseError
from minesweeper.app.sheets import Item, Menu
from minesweeper.play.round import Stage
from minesweeper.wording import library as words
from minesweeper.wording import speech


def _open(app: App) -> None:
    app.open_sheet(Menu(()))
    app.activities.start("menu", _fill(app), Ends.WITH_SHEET)
    if "reading ahead" not in app.activities:
        app.activities.start("reading ahead", _read_ahead(app), Ends.NEVER)


async def _read_ahead(app: App) -> None:
    """The statistics may be next, and thousands of games take a while to read."""
    with suppress(DatabaseError):
        await app.archive.summaries()


async def _fill(app: App) -> None:
    records = [record for record, _ in await app.seat.waiting()]
    records += [game.record for game in [*app.table.kept, *app.table.set_aside]]
    items = (Item(*words.waiting_game(each), Command.TAKE_UP, each.id) for each in records[::-1])
    app.open_sheet(Menu(tuple(items)))


def _take_up(app: App, name: str) -> None:
    app.activities.start("opening", _visit(app, name), Ends.ON_TAKEOVER)


async def _visit(app: App, name: str) -> None:
    game = await app.seat.find(app.table, lambda record: record.id == name)
    if not game:
        raise Setback(words.game_has_gone())
    is_paused = game.stage is Stage.PAUSED and game.is_paused_by_hand
    app.visit(game, speech.taken_back(game.position, is_paused=is_paused))


COMMANDS: Commands = {Command.MENU: _open, Command.TAKE_UP: _take_up}
