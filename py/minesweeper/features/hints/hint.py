"""A hint in steps: where to look, then why, then the move."""

from functools import partial

from minesweeper.app import App, Button, Ends, commands, handles
from minesweeper.app.playing.moves import all_played, deal_and_play, play_for_player
from minesweeper.app.pointing import point_out
from minesweeper.app.solving import solve
from minesweeper.coach.fair import fair_advice
from minesweeper.coach.marks import marks_of, rings_of
from minesweeper.features.hints import HELP_USED, words
from minesweeper.features.hints.companion import Help
from minesweeper.rules import Flag, Open, Shape
from minesweeper.solver.answers import Proof
from minesweeper.solver.messages import FindHint
from minesweeper.wording import hints, solving, speech

_DOUBLE_TAP_MS = 500


@handles(commands.HINT)
def _ask_for_hint(app: App) -> None:
    game = app.game
    app.the(Help).asked_in = app.mode
    if game.is_over:
        app.announce(speech.game_over())
    elif not game.has_opened:
        app.warm_up_solver()
        if deal_and_play not in app.activities:
            usual = words.first_wrapped_move if game.board.shape is Shape.WRAP else words.first_move
            anywhere = words.first_classic_move if game.record.is_classic else usual
            app.tell(anywhere() if game.start is None else solving.start_at_the_mark())
    elif _hint not in app.activities:
        app.take_over()
        app.change_setting(HELP_USED, True)
        app.start(_hint(app), Ends.ON_TAKEOVER)


async def _hint(app: App) -> None:
    if not await all_played(app):
        return
    with app.waiting(solving.thinking()):
        answer = await solve(app, FindHint(app.mode.position, app.cursor))
    answer = fair_advice(answer) if app.game.record.is_fair else answer
    assert answer  # A game under way has a hidden cell.
    app.note_help(min(answer.safe + answer.mines) if isinstance(answer, Proof) else answer.cell)
    hint_button = partial(app.the(Help).showing, commands.HINT)
    if isinstance(answer, Proof):
        where = point_out(app, rings_of(answer), partial(hints.where_to_look, answer))
        with app.annotating(where), hint_button(Button(solving.hint_why())):
            await app.next(commands.HINT)
    why = point_out(app, marks_of(answer, app.mode.position), partial(hints.explain, answer))
    with app.annotating(why), hint_button(Button(solving.hint_play())):
        shown_ms = app.now_ms()
        await app.next(commands.HINT)
        # A guess can be a mine, so a double tap must not play it unread.
        while not isinstance(answer, Proof) and app.now_ms() - shown_ms < _DOUBLE_TAP_MS:
            await app.next(commands.HINT)
    if isinstance(answer, Proof):
        play_for_player(app, [*map(Flag, answer.mines), *map(Open, answer.safe)])
    else:
        play_for_player(app, [Open(answer.cell)])
