"""Says why the game was lost, and shows it on the board."""

from minesweeper.app.core import App
from minesweeper.app.events import Revealed
from minesweeper.app.help.pointing import marking
from minesweeper.app.modes.playing import Playing
from minesweeper.coach.verdicts import verdict
from minesweeper.records.playback import Playback
from minesweeper.rules.position import Face
from minesweeper.wording import coaching as words
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.pointing import ByMark, ByPlace


async def give_verdict(app: App, playing: Playing, *, aloud: bool) -> None:
    think = app.ports.solver.think
    if loss := await think(verdict(await think(Playback.building(playing.game.record)))):
        heading, seen = words.heading(loss), (loss.position, app.facing)
        playing.annotation = marking(app, loss.marks)
        app.emit(Revealed((*playing.position.showing(Face.HIT_MINE), *loss.marks.cells)))
        playing.add_to_result(verdict=heading, reason=words.verdict(loss, ByMark(*seen)))
        if aloud:
            app.say(sentences(heading, words.verdict(loss, ByPlace(*seen))), follows=True)
