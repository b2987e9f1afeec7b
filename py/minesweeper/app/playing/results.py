"""A finished game's figures and depth, and how a win compares with the player's others."""

from minesweeper.app import commands, hooks
from minesweeper.app.activities import Ends
from minesweeper.app.core import App, handles
from minesweeper.app.sheets import Details
from minesweeper.app.storage.filing import readable_totals
from minesweeper.app.view import Badge
from minesweeper.play.round import Stage
from minesweeper.records import Record
from minesweeper.records.summary import summarising
from minesweeper.solver.depth import Rounds, rounds_of
from minesweeper.wording import comparing, depth, figures
from minesweeper.wording import saved_games as words
from minesweeper.wording.tables import times_chart

_WORTH_A_CHART = 5


@handles(hooks.AFTER_GAME)
async def _add_figures(app: App, ending: hooks.Ending) -> None:
    if ending.game.stage is Stage.WON:
        await _compare(app, ending)
    if rounds := await _rounds(app, ending.game.record):
        ending.result = ending.result._replace(depth=depth.badge(rounds))
        if ending.is_news:
            app.announce(depth.meaning(rounds), follows=True)


async def _rounds(app: App, record: Record) -> Rounds | None:
    """Return the rounds of a no-guess board, unless it has no depth to tell."""
    if not (record.logic and record.layout) or record.start is None:
        return None
    rounds = await app.think(rounds_of(record.layout, record.start))
    return rounds if rounds.depth and not rounds.needs_guess else None


async def _compare(app: App, ending: hooks.Ending) -> None:
    game = await app.think(summarising(ending.game.record))
    if not game.counts:
        return
    totals = (await readable_totals(app)).tally(game.kind)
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
    rows = await app.call(hooks.FIGURES, record) or []
    if record:
        rows = rows or figures.explained(await app.think(summarising(record)))
        if rounds := await _rounds(app, record):
            rows = [depth.explained(rounds), *rows]
    if rows:
        app.open_sheet(Details(rows, can_retry=bool(app.mode.result)))
    else:
        app.tell(words.no_details_yet())  # They would tell of the layout.


handles(commands.DETAILS)(lambda app: app.start(_show_details(app), Ends.ON_TAKEOVER))
