"""Training mode: an unproven move is held back while a proven one exists."""

from functools import partial

from minesweeper.app import App, handles
from minesweeper.app.playing.moves import all_played, play_with_aids
from minesweeper.app.pointing import point_out
from minesweeper.coach.checks import hold_back
from minesweeper.coach.marks import rings_of
from minesweeper.features.hints import VET, words
from minesweeper.play.intent import with_aids
from minesweeper.play.round import Stage
from minesweeper.rules import Move


@handles(VET)
async def _vet(app: App, move: Move) -> None:
    if not await all_played(app):
        return
    game, objection = app.game, None
    if with_aids(move, game.position, app.settings) == [move]:
        app.note_help()  # Even a move that is let through has been confirmed.
        objection = await app.think(hold_back(move, game.position))
    if objection:
        app.annotate(
            point_out(app, rings_of(objection.evidence), partial(words.held_back, objection))
        )
    elif game.stage is Stage.RUNNING:
        app.take_over()
        play_with_aids(app, move)
