"""A hint in steps: where to look, then why, then the move."""

from functools import partial

from minesweeper.app.activities import Ends
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.help.pointing import point_out
from minesweeper.app.help.solver import find_hint
from minesweeper.app.modes.playing import Playing
from minesweeper.app.moves import note_help, play_for_player
from minesweeper.coach.marks import marks_of, rings_of
from minesweeper.rules.moves import Flag, Open
from minesweeper.solver.answers import Proof
from minesweeper.wording import help as words
from minesweeper.wording import hints, speech

_DOUBLE_TAP_MS = 500


def _ask_for_hint(app: App) -> None:
    game = app.table.game
    if isinstance(app.mode, Playing):
        app.mode.offers_help = True
    if game.is_over:
        app.say(speech.game_over())
    elif not game.has_opened:
        app.warm_up_solver()
        if "dealing" not in app.activities:
            anywhere = words.first_classic_move if game.record.is_classic else words.first_move
            app.tell(anywhere() if game.start is None else words.start_at_the_mark())
    elif "hint" not in app.activities:
        app.take_over()
        app.change_setting("help-used", "on")
        app.activities.start("hint", _hint(app), Ends.ON_TAKEOVER)


async def _hint(app: App) -> None:
    with app.waiting(words.thinking()):
        answer = await find_hint(app)
    note_help(app)
    if isinstance(answer, Proof):
        where = point_out(app, rings_of(answer), partial(hints.where_to_look, answer))
        with app.annotating(where._replace(hint_label=words.hint_why())):
            await app.next(Command.HINT)
    why = point_out(app, marks_of(answer, app.mode.position), partial(hints.explain, answer))
    with app.annotating(why._replace(hint_label=words.hint_play())):
        shown_ms = app.now_ms()
        await app.next(Command.HINT)
        # A guess can be a mine, so a double tap must not play it unread.
        while not isinstance(answer, Proof) and app.now_ms() - shown_ms < _DOUBLE_TAP_MS:
            await app.next(Command.HINT)
    if isinstance(answer, Proof):
        play_for_player(app, [*map(Flag, answer.mines), *map(Open, answer.safe)])
    else:
        play_for_player(app, [Open(answer.cell)])


COMMANDS: Commands = {Command.HINT: _ask_for_hint}
