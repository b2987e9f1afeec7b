"""The ways to go on with a board whose game is over."""

from minesweeper.app import commands
from minesweeper.app.core import App, handles
from minesweeper.play.round import Round, Stage
from minesweeper.records.measures import with_start
from minesweeper.records.record import Origin, playing
from minesweeper.wording import saved_games as words


@handles(commands.UNDO)
def _undo(app: App) -> None:
    if app.game.stage is Stage.LOST:
        app.start_opening(_go_on_before_the_loss(app))
    else:
        app.announce(words.nothing_to_undo())


async def _go_on_before_the_loss(app: App) -> None:
    record = app.game.record_with_loss_undone()
    game = await app.think(playing(record))
    practice = Round(record, app.now_ms(), game)
    practice.cursor, practice.stance = app.cursor, app.stance
    app.visit(practice, words.undone())


@handles(commands.RETRY)
def _retry(app: App) -> None:
    if app.game.is_over:
        board = app.game.record.unplayed(Origin.PRACTICE)
        board.challenge = app.game.record.challenge
        app.visit(Round(with_start(board)), words.arrived(board))
