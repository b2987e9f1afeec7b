"""The daily board, its streak and its result."""

from contextlib import suppress
from datetime import date, timedelta

from minesweeper.app.activities import Ends
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.library.filing import readable_games
from minesweeper.app.library.first_try import begun_try
from minesweeper.app.ports import DatabaseError
from minesweeper.play.round import Round
from minesweeper.records import links
from minesweeper.records.daily import daily_board
from minesweeper.records.errors import Cause, UnreadableError
from minesweeper.records.record import Origin, Record
from minesweeper.records.statistics import dailies, daily_streak
from minesweeper.records.summary import Summary
from minesweeper.wording import daily as words
from minesweeper.wording import library, speech
from minesweeper.wording.catalogue import sentences


def _open(app: App, day: str = "") -> None:
    """Today's if no day is given. From there, the same button leads on to the calendar."""
    if not day and app.mode.address == "#daily":
        app.run(Command.CALENDAR)
        return
    board = daily_board(date.fromisoformat(day) if day else app.ports.clock.today())
    app.activities.start("opening", play(app, board), Ends.ON_TAKEOVER)


async def play(app: App, board: Record) -> None:
    """The first try, whether new, begun or over. A day that has passed is for practice."""
    day, today = date.fromisoformat(board.day), app.ports.clock.today()
    if day > today + timedelta(1):  # A friend may be a day ahead.
        raise UnreadableError(Cause.DAILY_NOT_OUT, day=board.day)
    if day < today:
        await _practise(app, board)
    elif game := await _begun(app, board.day, Origin.DAILY):
        app.visit(game, words.goes_on() if game.has_opened else _arrived(app, game.record))
    elif first := dailies(await readable_games(app)).get(board.day):
        if game := await _finished(app, first):
            app.visit(game, "")
            app.say(words.already_played())
        else:
            await _practise(app, board)
    elif begun_try(app.ports.store, board.day):
        await _practise(app, board, speech.daily_was_begun())
    else:
        board.origin = Origin.DAILY
        app.visit(Round(board), _arrived(app, board))


async def result(app: App, day: str) -> str:
    games = await readable_games(app)
    if not (game := dailies(games).get(day)):
        return ""
    streak = daily_streak([each for each in games if each.day <= day], date.fromisoformat(day))
    return words.result(game, streak, app.ports.device.address + links.daily_link(day))


def _arrived(app: App, board: Record) -> str:
    return library.arrived(board, app.ports.clock.day_text(date.fromisoformat(board.day), "day"))


async def _begun(app: App, day: str, *origins: Origin) -> Round | None:
    return await app.seat.find(app.table, lambda each: each.day == day and each.origin in origins)


async def _finished(app: App, first: Summary) -> Round | None:
    with suppress(DatabaseError, UnreadableError):
        game = Round(await app.archive.game(first.id), app.now_ms())
        game.is_void = True  # The archive has it already.
        return game if game.is_over else None
    return None


async def _practise(app: App, board: Record, reason: str = "") -> None:
    game = await _begun(app, board.day, *Origin) or Round(board)
    game.record.origin = Origin.PRACTICE
    begins = words.practice_goes_on() if game.has_opened else _arrived(app, game.record)
    app.visit(game, sentences(reason, begins))


COMMANDS: Commands = {Command.DAILY: _open}
