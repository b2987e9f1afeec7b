"""Shows each hidden cell's chance of a mine."""

from minesweeper.app import Annotation, App, Companion, Ends, Mode, handles, until_ended
from minesweeper.app.solving import solve
from minesweeper.coach.fair import fair_odds
from minesweeper.features import hints
from minesweeper.features.hints import words
from minesweeper.features.hints.companion import Help
from minesweeper.play.round import Stage
from minesweeper.rules import Position
from minesweeper.solver.messages import FindOdds


@handles(hints.ODDS)
def _switch(app: App) -> None:
    buttons = app.the(Help)
    buttons.shows_odds = not buttons.shows_odds
    if buttons.shows_odds:
        app.the(_Follower)
        app.change_setting(hints.HELP_USED, True)
        app.warm_up_solver()
        legend = words.fair_odds_on if app.game.record.is_fair else words.odds_on
        (app.announce if app.annotations.has_held_note else app.tell)(legend())
    else:
        app.annotations.drop_message()
        app.announce(words.odds_off())


class _Follower(Companion):
    """Has the odds worked out again whenever the position changes."""

    def __init__(self, app: App) -> None:
        self._app, self._help = app, app.the(Help)
        self._shown: tuple[Mode, Position] | None = None

    def keep_up(self) -> None:
        app, mode = self._app, self._app.mode
        is_wanted = self._help.shows_odds and mode.game and mode.game.stage is Stage.RUNNING
        # Flags prove nothing, so they change no odds.
        wanted = (mode, mode.position.with_flags(())) if is_wanted else None
        if wanted != self._shown:
            self._shown = wanted
            app.activities.stop(_show)
            if wanted:
                self._help.asked_in = mode
                app.start(_show(app, wanted[1]), Ends.ON_LEAVING)


async def _show(app: App, position: Position) -> None:
    odds = await solve(app, FindOdds(position))
    app.note_help()
    if app.game.record.is_fair:
        odds = fair_odds(odds)
        if not (odds.safe or app.annotations.has_held_note):
            app.annotate(Annotation.of(words.guess_freely()))
    elif not odds.exact:
        app.annotate(Annotation.of(words.odds_not_exact()))
    with app.annotating(Annotation(odds=odds)):
        await until_ended()
