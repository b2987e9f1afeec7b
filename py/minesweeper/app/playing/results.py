"""A finished game's figures, and whether it set a best time."""

from minesweeper.app import commands, hooks
from minesweeper.app.activities import Ends
from minesweeper.app.core import App, handles
from minesweeper.app.sheets import Details
from minesweeper.app.storage.filing import readable_games
from minesweeper.records.statistics import Tally
from minesweeper.records.summary import summarising
from minesweeper.wording import figures
from minesweeper.wording import saved_games as words


@handles(hooks.AFTER_GAME)
async def _tell_of_best_time(app: App, ending: hooks.Ending) -> None:
    game = await app.think(summarising(ending.game.record))
    if game.can_be_best:
        games = [each for each in await readable_games(app) if each.kind == game.kind]
        ending.result = ending.result._replace(best=(news := words.new_best(game, Tally(games))))
        if news and ending.is_news:
            app.announce(news, follows=True)


async def _show_details(app: App) -> None:
    record = app.finished_record
    if fuller := await app.call(hooks.FIGURES, record):
        app.open_sheet(Details(fuller))
    elif record:
        app.open_sheet(Details(figures.explained(await app.think(summarising(record)))))
    else:
        app.tell(words.no_details_yet())  # They would tell of the layout.


handles(commands.DETAILS)(lambda app: app.start(_show_details(app), Ends.ON_TAKEOVER))
