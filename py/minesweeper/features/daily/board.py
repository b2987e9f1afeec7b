"""The daily board: which game it puts on the board, by whichever way it is reached."""

from contextlib import suppress
from datetime import date, timedelta

from minesweeper.app import App, DatabaseError, handles, hooks
from minesweeper.app.places import is_at
from minesweeper.app.storage.archive import Archive
from minesweeper.app.storage.filing import readable_totals
from minesweeper.features import daily
from minesweeper.features.daily import words
from minesweeper.features.daily.standing import Standing
from minesweeper.play.round import Round
from minesweeper.records import Act, Origin, Record, UnreadableError
from minesweeper.records.daily import check_is_out, daily_board, daily_with
from minesweeper.records.statistics import dailies
from minesweeper.records.summary import Summary
from minesweeper.records.week import level_of
from minesweeper.rules import Position
from minesweeper.wording import saved_games
from minesweeper.wording.catalogue import sentences


@handles(daily.DAILY)
def _open(app: App, day: str) -> None:
    """Open a day's board, or else today's. From there, the same button leads on to the calendar."""
    if not day and is_at(app, "#daily"):
        app.run(daily.CALENDAR, "")
        return
    board = daily_board(date.fromisoformat(day) if day else app.ports.clock.today())
    app.start_opening(_play(app, board))


@handles(hooks.TAKE_CONTENT)
async def _take_board(app: App, content: Record | Position, _remark: str) -> bool:
    if not (isinstance(content, Record) and (board := _as_daily(app, content))):
        return False
    await _play(app, board)
    return True


@handles(hooks.CLAIM_BOARD)
async def _claim(app: App, record: Record) -> hooks.Claim | None:
    board = _as_daily(app, record)
    return hooks.Claim(await _unfinished_try(app, board), words.goes_on()) if board else None


@handles(hooks.GAMES_READ)
def _note_results(app: App, games: list[Summary]) -> None:
    app.the(Standing).note_results({day: game.won for day, game in dailies(games).items()})


async def _play(app: App, board: Record) -> None:
    """Put a day's first try on the board, new, begun or over. A past day is for practice."""
    day, today = date.fromisoformat(board.day), app.ports.clock.today()
    check_is_out(day, today)
    if day < today:
        await _practise(app, board)
    elif game := await _unfinished_try(app, board):
        app.visit(game, words.goes_on() if game.has_opened else _arrived(app, game.record))
    elif not (first := dailies((await readable_totals(app)).dated).get(board.day)):
        await _practise(app, board, app.the(Standing).why_practice(board, has_opened=False))
    elif game := await _finished(app, first):
        app.visit(game, "")
        app.announce(words.already_played())
    else:
        await _practise(app, board)


def _as_daily(app: App, record: Record) -> Record | None:
    """Return the daily board that this is, by its date or by today's or tomorrow's mines."""
    if record.day or not record.layout:
        return record if record.day else None
    today = app.ports.clock.today()
    return daily_with(record.layout, [today, today + timedelta(1)])


async def _unfinished_try(app: App, board: Record) -> Round | None:
    """Return a day's first try, begun or new, unless it is over or another tab has it."""
    why_practice = app.the(Standing).why_practice

    def is_first_try(game: Record) -> bool:
        is_its_own = game.day == board.day and game.origin is Origin.DAILY
        return is_its_own and not why_practice(game, has_opened=game.has(Act.OPEN))

    if game := await app.find_game(is_first_try):
        return game
    await readable_totals(app)  # For the latest results, from any tab.
    new = board.unplayed(Origin.DAILY)
    return Round(new) if is_first_try(new) else None


def _arrived(app: App, board: Record) -> str:
    day = app.ports.clock.day_text(date.fromisoformat(board.day), "day")
    level = level_of(board.day)
    if level and board.origin is Origin.DAILY and board.day == str(app.ports.clock.today()):
        return sentences(words.what_it_takes(level), words.start_at_the_mark())
    return sentences(saved_games.arrived(board, day), words.what_it_takes(level) if level else "")


async def _finished(app: App, first: Summary) -> Round | None:
    with suppress(DatabaseError, UnreadableError):
        game = Round(await app.the(Archive).game(first.id), app.now_ms(), is_void=True)
        return game if game.is_over else None
    return None


async def _practise(app: App, board: Record, reason: str = "") -> None:
    game = await app.find_game(lambda each: each.day == board.day) or Round(board)
    app.make_practice(game)
    begins = words.practice_goes_on() if game.has_opened else _arrived(app, game.record)
    app.visit(game, sentences(reason, begins))
