"""“Watch it play”: the adviser makes the moves, at a pace that can be followed."""

from functools import partial

from minesweeper.app.activities import Ends
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.help.pointing import point_out
from minesweeper.app.help.solver import find_moves
from minesweeper.app.modes.playing import Playing
from minesweeper.app.moves import deal_and_play, note_help, play_all, play_for_player
from minesweeper.coach.marks import Marks
from minesweeper.records.record import Origin
from minesweeper.rules.moves import Flag, Move, Open
from minesweeper.solver.answers import Guess
from minesweeper.wording import help as words
from minesweeper.wording import hints

_MOVE_MS = 90
_GUESS_MS = 2500
_MOVES_IN_SIGHT = 12  # With more waiting, several are made at once.


def _switch(app: App) -> None:
    was_on = "adviser" in app.activities
    app.take_over()
    if was_on:
        app.say(words.watch_off())
        return
    if app.table.game.is_over:
        app.run(Command.NEW_GAME)
    if app.table.game.record.origin is Origin.DAILY:
        app.tell(words.not_the_daily())
        return
    if isinstance(app.mode, Playing):
        app.mode.offers_help = True
    app.say(words.watch_on())
    app.activities.start("adviser", _play(app), Ends.ON_TAKEOVER)


async def _play(app: App) -> None:
    game = app.table.game
    if not game.has_opened:
        game.record.origin = Origin.PRACTICE  # It is not the player's game.
        first = Open(game.board.grid.cell(3, 3) if game.start is None else game.start)
        if game.logic and game.record.layout is None:
            if not game.needs_layout(first):
                play_all(app, [Flag(first.cell)], quietly=True)  # A flag is in its way.
            note_help(app)
            await deal_and_play(app, first)
        else:
            await _make(app, [first])
    while not game.is_over:
        with app.waiting(words.thinking()):
            advice = await find_moves(app)
        if isinstance(advice, Guess):
            why = point_out(app, Marks(guess=(advice.cell,)), partial(hints.explain, advice))
            with app.annotating(why):
                await app.ports.clock.sleep(_GUESS_MS)
            advice = [Open(advice.cell)]
        await _make(app, advice)


async def _make(app: App, moves: list[Move]) -> None:
    while moves:
        count = 1 + len(moves) // _MOVES_IN_SIGHT
        app.annotations.drop_message()
        play_for_player(app, moves[:count], quietly=True)
        if app.table.game.is_over:
            return
        moves = moves[count:]
        await app.ports.clock.sleep(_MOVE_MS)


COMMANDS: Commands = {Command.WATCH: _switch}
