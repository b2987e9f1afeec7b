"""Says why the game was lost, and shows it on the board."""

from functools import partial

from minesweeper.app import App, handles, hooks
from minesweeper.app.events import Revealed
from minesweeper.app.pointing import by_marks, marking
from minesweeper.coach.verdicts import verdict
from minesweeper.play.round import Stage
from minesweeper.records.playback import Playback
from minesweeper.rules import Face
from minesweeper.wording import coaching as words
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.pointing import ByPlace


@handles(hooks.AFTER_GAME)
async def _give_verdict(app: App, ending: hooks.Ending) -> None:
    # A compact game has no room for a verdict, whose marks mean nothing without it.
    if ending.game.stage is not Stage.LOST or app.host.is_compact:
        return
    playback = await app.think(Playback.building(ending.game.record))
    if not (loss := await app.think(verdict(playback))):
        return
    heading, reason = words.heading(loss), partial(words.verdict, loss)
    ending.annotation = marking(app, loss.marks)
    app.emit(Revealed((*ending.game.position.showing(Face.HIT_MINE), *loss.marks.cells)))
    ending.result = ending.result._replace(verdict=heading, reason=by_marks(loss.position, reason))
    if ending.is_news:
        app.announce(sentences(heading, reason(ByPlace(loss.position, app.facing))), follows=True)
