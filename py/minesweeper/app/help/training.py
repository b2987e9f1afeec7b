"""Training mode: an unproven move is held back while a proven one exists."""

from functools import partial

from minesweeper.app.core import App
from minesweeper.app.help.pointing import point_out
from minesweeper.app.moves import note_help, play_with_aids
from minesweeper.coach.checks import hold_back
from minesweeper.coach.marks import rings_of
from minesweeper.play.intent import with_aids
from minesweeper.play.round import Stage
from minesweeper.rules.moves import Move
from minesweeper.wording import coaching as words


async def vet(app: App, move: Move) -> None:
    game, objection = app.table.game, None
    if with_aids(move, game.position, app.settings) == [move]:
        note_help(app)  # Even a move that is let through has been confirmed.
        objection = await app.ports.solver.think(hold_back(move, game.position))
    if objection:
        app.show(point_out(app, rings_of(objection.evidence), partial(words.held_back, objection)))
    elif game.stage is Stage.RUNNING:
        app.take_over()
        play_with_aids(app, move)
