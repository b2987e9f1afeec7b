"""Making moves in the player's game, whoever chose them."""

from typing import TYPE_CHECKING

from minesweeper.app.activities import Ends
from minesweeper.app.events import Ended, Moved, Started
from minesweeper.app.library.first_try import check_first_try
from minesweeper.app.view import Annotation
from minesweeper.play.intent import with_aids
from minesweeper.play.round import Stage
from minesweeper.records.record import Act
from minesweeper.rules.moves import Flag, Move
from minesweeper.wording import help as words
from minesweeper.wording import speech
from minesweeper.wording.catalogue import sentences

if TYPE_CHECKING:
    from minesweeper.app.core import App


def play_own(app: "App", move: Move) -> None:
    game = app.table.game
    if game.is_over:
        app.say(speech.game_over())
    elif game.start is not None and game.misses_start(move):
        app.tell(words.start_at_the_mark())
        app.move_cursor(game.start, reveal=True)
    elif "dealing" in app.activities:
        app.say(words.still_dealing())
    elif game.stage is Stage.RUNNING and app.settings.training:
        app.unvetted.append(move)
        if "training" not in app.activities:
            app.take_over()
            app.activities.start("training", _vet(app), Ends.ON_CANCEL | Ends.ON_LEAVING)
    elif game.stage is not Stage.PAUSED:
        app.take_over()
        play_with_aids(app, move)


def play_with_aids(app: "App", move: Move) -> None:
    game, act = app.table.game, None
    moves = with_aids(move, game.position, app.settings)
    if isinstance(moves[0], Flag) and not isinstance(move, Flag):
        game.note(Act.IDLE_CHORD, app.now_ms(), move.cell)  # One click, for all the flags.
        act = Act.AIDED_FLAG
    if game.logic and game.needs_layout(move):
        app.activities.start("dealing", deal_and_play(app, move), Ends.ON_TAKEOVER)
    else:
        play_all(app, moves, act=act)
        app.move_cursor(move.cell)


def play_for_player(app: "App", moves: list[Move], *, quietly: bool = False) -> None:
    """The solver's moves. A flag in their way comes off, and what is done is skipped."""
    note_help(app)
    if plain := app.table.game.clear_way(moves):
        play_all(app, plain, quietly=quietly)
        app.move_cursor(plain[-1].cell, reveal=True)


def note_help(app: "App") -> None:
    if not app.table.game.is_assisted:
        app.table.game.note(Act.HELP, app.now_ms())


def play_all(
    app: "App", moves: list[Move], *, act: Act | None = None, quietly: bool = False
) -> None:
    game, now = app.table.game, app.now_ms()
    was_fresh, news = not game.has_opened, check_first_try(app, game, moves[0])
    played = [(move, app.table.play(move, now, act)) for move in moves if not game.is_over]
    time_ms = game.clock.elapsed_ms(now)
    if news:
        app.show(Annotation.of(news))
    if game.is_over or not quietly:
        app.say(sentences(speech.after_moves(played, game.position, app.facing, time_ms), news))
    if was_fresh and game.has_opened:
        app.emit(Started(game.board, bool(game.logic)))
    app.emit(Moved(*played[-1]))
    if game.is_over:
        won = game.stage is Stage.WON
        app.emit(Ended(game.board, bool(game.logic), won, time_ms, game.is_assisted))


async def deal_and_play(app: "App", move: Move) -> None:
    """The first open of a no-guess board waits for the solver to find one around it."""
    with app.annotating(Annotation(marks={"dealing": frozenset([move.cell])})):
        await app.download()
        from minesweeper.app.help.solver import find_deal

        with app.waiting(words.dealing()) as progress:
            dealt = await find_deal(app, move.cell, progress)
    app.table.game.begin(dealt.layout, move.cell)
    play_all(app, [move])
    app.move_cursor(move.cell)
    if dealt.repaired and not app.table.game.is_over:
        app.show(Annotation.of(words.repaired()))


async def _vet(app: "App") -> None:
    try:
        await app.download()
        from minesweeper.app.help.training import vet

        while app.unvetted and app.table.game.stage is Stage.RUNNING:
            await vet(app, app.unvetted.pop(0))
    finally:
        app.unvetted.clear()
