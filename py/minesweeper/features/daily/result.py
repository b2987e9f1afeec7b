"""A finished daily game's result: what is said of the streak, and the text to share."""

from datetime import date

from minesweeper.app import App, Ends, commands, handles, hooks
from minesweeper.app.sharing import offer_links
from minesweeper.app.storage.filing import readable_games
from minesweeper.features import daily
from minesweeper.features.daily import words
from minesweeper.features.daily.standing import Standing
from minesweeper.records import Origin, Record
from minesweeper.records.links import daily_link
from minesweeper.records.statistics import dailies, daily_streak


@handles(hooks.RESULT_TO_SHARE)
async def _result(app: App, record: Record) -> str:
    day, games = record.day, await readable_games(app) if record.day else []
    if not (game := dailies(games).get(day)):
        return ""
    streak = daily_streak([each for each in games if each.day <= day], date.fromisoformat(day))
    return words.result(game, streak, app.ports.device.address + daily_link(day))


@handles(hooks.AFTER_GAME)
async def _sum_up(app: App, ending: hooks.Ending) -> None:
    if (record := ending.game.record).origin is Origin.DAILY:
        app.the(Standing).texts_to_share[record.day] = await _result(app, record)
        if ending.is_news and (line := app.the(Standing).line_after(ending.game)):
            app.announce(line, follows=True)


@handles(daily.SHARE_RESULT)
def _share(app: App) -> None:
    app.start(_hand_over(app), Ends.ON_TAKEOVER)


async def _hand_over(app: App) -> None:
    text = app.the(Standing).texts_to_share.get(app.game.record.day, "")
    if not (text and await app.ports.device.share(text)):
        await offer_links(app)
        app.run(commands.COPY, "result")
