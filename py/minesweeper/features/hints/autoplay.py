"""“Watch it play”: the adviser makes the moves, at a pace that can be followed."""

from functools import partial

from minesweeper.app import App, Button, Ends, commands, handles
from minesweeper.app.playing.moves import all_played, deal_and_play, play_all, play_for_player
from minesweeper.app.pointing import point_out
from minesweeper.app.solving import solve
from minesweeper.coach.fair import fair_advice
from minesweeper.coach.marks import Marks
from minesweeper.features.hints import WATCH, words
from minesweeper.features.hints.companion import Help
from minesweeper.records import Origin
from minesweeper.rules import Flag, Move, Open
from minesweeper.solver.answers import Guess
from minesweeper.solver.messages import FindMoves
from minesweeper.wording import hints, solving

_MOVE_MS = 90
_GUESS_MS = 2500
_MOVES_IN_SIGHT = 12  # With more waiting, several are made at once.


@handles(WATCH)
def _switch(app: App) -> None:
    was_on = _advise in app.activities
    app.take_over()
    if was_on:
        app.announce(words.watch_off())
        return
    if app.game.is_over:
        app.run(commands.NEW_GAME)
    if app.game.record.origin is Origin.DAILY:
        app.tell(words.not_the_daily())
        return
    app.the(Help).asked_in = app.mode
    app.announce(words.watch_on())
    app.start(_advise(app), Ends.ON_TAKEOVER)


async def _advise(app: App) -> None:
    with app.the(Help).showing(WATCH, Button(words.stop_watching(), is_on=True)):
        if not app.game.has_opened:
            await _open_first_cell(app)
        while await all_played(app):
            with app.waiting(solving.thinking()):
                advice = await solve(app, FindMoves(app.mode.position, app.cursor))
            if isinstance(advice, Guess):
                advice = fair_advice(advice) if app.game.record.is_fair else advice
                why = point_out(app, Marks(guess=(advice.cell,)), partial(hints.explain, advice))
                with app.annotating(why):
                    await app.ports.clock.sleep(_GUESS_MS)
                advice = [Open(advice.cell)]
            await _make(app, advice)


async def _open_first_cell(app: App) -> None:
    game = app.game
    app.make_practice(game)  # It is not the player's game.
    first = Open(game.board.grid.cell(3, 3) if game.start is None else game.start)
    if game.logic and game.record.layout is None:
        if not game.needs_layout(first):
            play_all(app, [Flag(first.cell)], quietly=True)  # A flag is in its way.
        app.note_help()
        await deal_and_play(app, first)
    else:
        await _make(app, [first])


async def _make(app: App, moves: list[Move]) -> None:
    while moves:
        count = 1 + len(moves) // _MOVES_IN_SIGHT
        app.annotations.drop_message()
        app.note_help()
        play_for_player(app, moves[:count], quietly=True)
        if app.game.is_over:
            return
        moves = moves[count:]
        await app.ports.clock.sleep(_MOVE_MS)
