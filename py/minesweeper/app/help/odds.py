"""Shows each hidden cell's chance of a mine."""

from minesweeper.app.activities import Ends, until_ended
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.help.solver import find_odds
from minesweeper.app.modes.playing import Playing
from minesweeper.app.moves import note_help
from minesweeper.app.view import Annotation
from minesweeper.play.round import Stage
from minesweeper.rules.position import Position
from minesweeper.wording import help as words


def _switch(app: App) -> None:
    app.shows_odds = not app.shows_odds
    if app.shows_odds:
        app.change_setting("help-used", "on")
        app.warm_up_solver()
        (app.say if app.annotations.has_held_note else app.tell)(words.odds_on())
    else:
        app.annotations.drop_message()
        app.say(words.odds_off())


def follow_position(app: App, playing: Playing) -> None:
    is_wanted = app.shows_odds and playing.stage is Stage.RUNNING
    # Flags prove nothing, so they change no odds.
    position = playing.position.with_flags(()) if is_wanted else None
    if position != playing.odds_for:
        playing.odds_for, playing.offers_help = position, True
        app.activities.stop("odds")
        if position:
            app.activities.start("odds", _show(app, position), Ends.ON_LEAVING)


async def _show(app: App, position: Position) -> None:
    odds = await find_odds(app, position)
    note_help(app)
    if not odds.exact:
        app.show(Annotation.of(words.odds_not_exact()))
    with app.annotating(Annotation(odds=odds)):
        await until_ended()


COMMANDS: Commands = {Command.ODDS: _switch}
