"""A finished game's figures, and how a win compares with the player's others."""

from minesweeper.app import commands, hooks
from minesweeper.app.activities import Ends
from minesweeper.app.core import App, handles
from minesweeper.app.sheets import Details
from minesweeper.app.storage.filing import readable_games
from minesweeper.app.view import Badge
from minesweeper.play.round import Stage
from minesweeper.records.statistics import Tally
from minesweeper.records.summary import summarising
from minesweeper.wording import comparing, figures
from minesweeper.wording import saved_games as words
from minesweeper.wording.tables import times_chart

_WORTH_A_CHART = 5


@handles(hooks.AFTER_GAME)
async def _compare(app: App, ending: hooks.Ending) -> None:
    if ending.game.stage is not Stage.WON:
        return
    game = await app.think(summarising(ending.game.record))
    if not game.counts:
        return
    totals = Tally([each for each in await readable_games(app) if each.kind == game.kind])
    times_ms, best = [each.time_ms for each in totals.timed], comparing.new_best(game, totals)
    result = ending.result
    ending.result = result._replace(
        figures=(*result.figures, *comparing.figures(game, totals)),
        badges=(Badge(best, "gold"), *result.badges) if best else result.badges,
        history=times_chart(times_ms) if len(times_ms) >= _WORTH_A_CHART else None,
    )
    if best and ending.is_news:
        app.announce(best, follows=True)


async def _show_details(app: App) -> None:
    record = app.finished_record
    can_retry = bool(app.mode.result)
    if fuller := await app.call(hooks.FIGURES, record):
        app.open_sheet(Details(fuller, can_retry))
    elif record:
        app.open_sheet(Details(figures.explained(await app.think(summarising(record))), can_retry))
    else:
        app.tell(words.no_details_yet())  # They would tell of the layout.


handles(commands.DETAILS)(lambda app: app.start(_show_details(app), Ends.ON_TAKEOVER))
