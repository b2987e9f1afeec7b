"""A finished daily game's result: what is said of the streak, and the text to share."""

from datetime import date

from minesweeper.app import App, Ends, commands, handles, hooks
from minesweeper.app.sharing import offer_links
from minesweeper.app.storage.filing import readable_totals
from minesweeper.features import daily
from minesweeper.features.daily import words
from minesweeper.features.daily.standing import Standing
from minesweeper.features.daily.story import telling
from minesweeper.records import Origin, Record
from minesweeper.records.links import daily_link
from minesweeper.records.record import playing
from minesweeper.records.statistics import dailies, daily_streak
from minesweeper.rules import Status
from minesweeper.wording import saved_games


@handles(hooks.RESULT_TO_SHARE)
async def _result(app: App, record: Record) -> str:
    day = record.day
    if not day or (await app.think(playing(record))).status is Status.PLAYING:
        return ""
    games = [game for game in (await readable_totals(app)).dated if game.day <= day]
    first = dailies(games).get(day)
    counts = first.id == record.id if first else record.origin is Origin.DAILY
    days = daily_streak(games, date.fromisoformat(day)).days if counts else None
    story = await app.think(telling(record))
    return words.result(record, story, days, app.ports.device.address + daily_link(day))


@handles(hooks.AFTER_GAME)
async def _sum_up(app: App, ending: hooks.Ending) -> None:
    if (record := ending.game.record).origin is Origin.DAILY:
        await readable_totals(app)  # For the streak, with this game.
        # Beside the headline too, as on a phone the verdict hides the remarks.
        if app.the(Standing).mark(date.fromisoformat(record.day)).is_covered:
            ending.result = ending.result._replace(cleared=words.streak_kept())
        if ending.is_news and (line := app.the(Standing).line_after(ending.game)):
            app.announce(line, follows=True)
        app.start(_write_ahead(app, record), Ends.ON_LEAVING)


async def _write_ahead(app: App, record: Record) -> None:
    app.the(Standing).texts_to_share[record.id] = await _result(app, record)


@handles(daily.SHARE_RESULT)
def _share(app: App) -> None:
    app.start(_hand_over(app), Ends.ON_TAKEOVER)


async def _hand_over(app: App) -> None:
    """Share the result, or else copy it. Safari allows either only before any other wait."""
    device, text = app.ports.device, app.the(Standing).texts_to_share.get(app.game.record.id, "")
    if text and await device.share(text):
        return
    is_copied = text and await device.copy(text)
    await offer_links(app)
    if is_copied:
        app.tell(saved_games.copied())
    else:
        app.run(commands.COPY, "result")
