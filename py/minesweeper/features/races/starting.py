"""Puts a race on the board: from a link, or against a stored game or a replay."""

from contextlib import suppress
from dataclasses import replace

from minesweeper.app import App, DatabaseError, handles, hooks
from minesweeper.app.storage.archive import Archive
from minesweeper.app.storage.filing import readable_games, stored_game
from minesweeper.features import races
from minesweeper.features.races import words
from minesweeper.features.races.challenging import challenge_sheet, course_and_ghost
from minesweeper.features.races.outcome import our_side
from minesweeper.jobs import batches
from minesweeper.play.round import Round
from minesweeper.records import Origin, Record, UnreadableError
from minesweeper.records.bitmap import to_bitmap
from minesweeper.records.ghost import making_ghost
from minesweeper.records.links import challenge_link, read_ghost
from minesweeper.records.measures import giving_start
from minesweeper.records.summary import summarising
from minesweeper.rules import Position
from minesweeper.wording import labels, saved_games
from minesweeper.wording.catalogue import sentences

_GAMES_A_READ = 100


handles(hooks.GAME_ACTION)(lambda _: hooks.GameAction(races.RACE, words.race(), words.race_against))


@handles(hooks.TAKE_CONTENT)
async def _take_link(app: App, content: Record | Position, _remark: str) -> bool:
    if not (isinstance(content, Record) and content.challenge):
        return False
    await _accept(app, await app.work_on(saved_games.opening(), giving_start(content)))
    return True


async def _accept(app: App, course: Record) -> None:
    """Begin a link's race, or go on with it. A link back also shows both games."""
    if begun := await app.find_game(lambda each: each.challenge == course.challenge):
        app.visit(begun, words.goes_on() if begun.has_opened else _introduction(begun.record))
        return
    earlier, theirs, sheet = await _games_on(app, course), read_ghost(course.challenge), None
    ghosts = [await app.work_on(saved_games.opening(), making_ghost(game)) for game in earlier]
    if (ours := our_side(ghosts, theirs)) is not None:
        sheet = await challenge_sheet(app, earlier[ours], theirs)
    await _begin(app, course, is_known=bool(earlier))
    app.open_sheet(sheet)


@handles(races.RACE)
def _race(app: App, name: str) -> None:
    """Race the stored game of that id, or else the replay on the board."""
    if name or app.mode.watching:
        app.start_opening(_race_game(app, name))


handles(races.RACE_BEST)(lambda app: _race(app, app.mode.best_game))


async def _race_game(app: App, name: str) -> None:
    watching = app.mode.watching
    record = watching.record if watching and not name else await stored_game(app, name)
    course, ghost = await course_and_ghost(app, record)
    course = replace(course, challenge=challenge_link(course, ghost))
    is_known = not name or record.origin is not Origin.IMPORTED
    await _begin(app, course, is_known=is_known or bool(await _games_on(app, course)))


async def _begin(app: App, course: Record, *, is_known: bool) -> None:
    """Put the race on the board, as practice if the player knows where its mines are."""
    claim = await app.call(hooks.CLAIM_BOARD, course)
    if claim and (game := claim.game):  # The ghost joins an unfinished try at the daily board.
        app.set_challenge(game, course.challenge)
        app.visit(game, claim.goes_on if game.has_opened else _introduction(game.record))
        return
    games = [app.game, *app.waiting_games]
    if claim or is_known or any(g.has_opened and g.record.layout == course.layout for g in games):
        course = replace(course, origin=Origin.PRACTICE)
    app.visit(Round(course), _introduction(course))


def _introduction(course: Record) -> str:
    race = words.introduction(read_ghost(course.challenge), course)
    return sentences(race, labels.what_numbers_count(course.board.shape))


async def _games_on(app: App, course: Record) -> list[Record]:
    """Return the player's own games on this board, oldest first."""
    board = await app.work_on(saved_games.opening(), summarising(course))
    names = [
        game.id
        for game in await readable_games(app)
        if game.bbbv == board.bbbv and game.kind.startswith(str(course.board))
    ]
    mines = to_bitmap(course.layout).hex() if course.layout else ""
    games = []
    with suppress(DatabaseError):
        for _, batch in batches(names, _GAMES_A_READ):
            texts = await app.ports.database.read("games", batch)
            for name, text in zip(batch, texts, strict=True):
                if text is None or mines in text:  # None for a replay that is the player's.
                    with suppress(UnreadableError):
                        games.append(await app.the(Archive).game(name))
    return [game for game in games if game.layout == course.layout]
