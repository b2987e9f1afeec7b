"""Says why a game was lost, and shows it on the board, or that a win needed no guess."""

from functools import partial

from minesweeper.app import App, Ends, handles, hooks
from minesweeper.app.events import Revealed
from minesweeper.app.pointing import by_marks, marking
from minesweeper.app.view import Badge
from minesweeper.coach.grades import Grade
from minesweeper.coach.review import grade_moves
from minesweeper.coach.verdicts import verdict
from minesweeper.play.round import Stage
from minesweeper.records import Act, Origin, Record
from minesweeper.records.playback import Playback
from minesweeper.rules import Face
from minesweeper.wording import coaching as words
from minesweeper.wording import results
from minesweeper.wording.pointing import ByPlace


@handles(hooks.AFTER_GAME)
async def _judge(app: App, ending: hooks.Ending) -> None:
    # A compact game has no room for a verdict, whose marks mean nothing without it.
    if app.host.is_compact:
        return
    if ending.game.stage is Stage.LOST:
        await _give_verdict(app, ending)
    elif _is_all_their_own(ending.game.record):  # Apart, so no other feature waits for a long game.
        app.start(_praise(app, ending), Ends.ON_LEAVING)


def _is_all_their_own(record: Record) -> bool:
    """Say whether a game had no help and no undo. A Fair record keeps no move that was undone."""
    may_hide_an_undo = record.is_fair and record.origin is Origin.PRACTICE
    return not (may_hide_an_undo or record.has(Act.HELP, Act.UNDO))


async def _praise(app: App, ending: hooks.Ending) -> None:
    """Add a badge if every move after the first was proven."""
    playback = await app.think(Playback.building(ending.game.record))
    moves, ungraded = await app.think(grade_moves(playback))
    if not ungraded and {move.judgement.grade for move in moves} == {Grade.PROVEN}:
        badges = *ending.result.badges, Badge(results.no_guesses(), "green")
        ending.result = ending.result._replace(badges=badges)
        if ending.is_news:
            app.announce(results.no_guesses(), follows=True)


async def _give_verdict(app: App, ending: hooks.Ending) -> None:
    playback = await app.think(Playback.building(ending.game.record))
    if not (loss := await app.think(verdict(playback))):
        return
    heading, reason = words.heading(loss), partial(words.verdict, loss)
    ending.annotation = marking(app, loss.marks)
    app.emit(Revealed((*ending.game.position.showing(Face.HIT_MINE), *loss.marks.cells)))
    ending.result = ending.result._replace(verdict=heading, reason=by_marks(loss.position, reason))
    if ending.is_news:
        app.announce(words.whole_verdict(loss, ByPlace(loss.position, app.facing)), follows=True)
