"""The menu, and the sheets that it leads to: the settings, and the games that are waiting."""

from minesweeper.app import commands, hooks
from minesweeper.app.activities import Ends, GiveUp
from minesweeper.app.core import App, handles
from minesweeper.app.sheets import Item, Menu, Plain, Unfinished
from minesweeper.play.round import Stage
from minesweeper.wording import saved_games as words
from minesweeper.wording import speech

handles(commands.SETTINGS)(lambda app: app.open_sheet(Plain.SETTINGS))
handles(commands.SHEET)(lambda app, name: app.open_sheet(Plain(name)))


@handles(commands.MENU)
def _open(app: App) -> None:
    app.open_sheet(menu := Menu((), tuple(app.ask(hooks.PROGRESS))))
    app.start(_fill(app, menu), Ends.WITH_SHEET)


async def _fill(app: App, menu: Menu) -> None:
    records = [record for record, _ in await app.tab.waiting()]
    records += [game.record for game in app.waiting_games]
    items = (Item(*words.waiting_game(each), commands.TAKE_UP, each.id) for each in records[::-1])
    app.open_sheet(menu._replace(waiting=tuple(items)))


@handles(commands.UNFINISHED)
def _list_unfinished(app: App) -> None:
    if isinstance(app.sheet, Menu):
        app.open_sheet(Unfinished(app.sheet.waiting))


async def _visit(app: App, name: str) -> None:
    game = await app.find_game(lambda record: record.id == name)
    if not game:
        raise GiveUp(words.game_has_gone())
    is_paused = game.stage is Stage.PAUSED and game.is_paused_by_hand
    app.visit(game, speech.taken_back(game.position, is_paused=is_paused))


handles(commands.TAKE_UP)(lambda app, name: app.start_opening(_visit(app, name)))
