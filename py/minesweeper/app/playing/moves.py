"""Making moves in the player's game, whoever chose them."""

from minesweeper.app import hooks
from minesweeper.app.activities import Ends
from minesweeper.app.core import App
from minesweeper.app.events import Cue, Ended, Moved
from minesweeper.app.view import Annotation
from minesweeper.play.intent import with_aids
from minesweeper.play.round import Stage
from minesweeper.records import Act
from minesweeper.rules import Flag, Move
from minesweeper.wording import solving as words
from minesweeper.wording import speech
from minesweeper.wording.catalogue import sentences


def play_own(app: App, move: Move) -> None:
    """Play a move of the player's, unless something stands in its way."""
    game = app.game
    if game.is_over:
        app.announce(speech.game_over())
    elif game.start is not None and game.misses_start(move):
        app.tell(words.start_at_the_mark())
        app.move_cursor(game.start, reveal=True)
    elif deal_and_play in app.activities:
        app.announce(words.still_dealing())
    elif not (game.clock.is_paused or any(each.holds_back(move) for each in app.companions)):
        app.take_over()
        play_with_aids(app, move)


def play_with_aids(app: App, move: Move) -> None:
    """Play a move as the player's settings make of it."""
    game, act = app.game, None
    moves = with_aids(move, game.position, app.settings)
    if isinstance(moves[0], Flag) and not isinstance(move, Flag):
        app.note(Act.IDLE_CHORD, move.cell)  # One click, for all the flags.
        act = Act.AIDED_FLAG
    if game.logic and game.needs_layout(move):
        app.start(deal_and_play(app, move), Ends.ON_TAKEOVER)
    else:
        play_all(app, moves, act=act)
        app.move_cursor(move.cell)


def play_for_player(app: App, moves: list[Move], *, quietly: bool = False) -> None:
    """Play the solver's moves. A flag in their way comes off, and what is done is skipped."""
    if plain := app.game.clear_way(moves):
        play_all(app, plain, quietly=quietly)
        app.move_cursor(plain[-1].cell, reveal=True)


def play_all(app: App, moves: list[Move], *, act: Act | None = None, quietly: bool = False) -> None:
    """Play moves just as they are, and announce them in one sentence."""
    game, now = app.game, app.now_ms()
    was_fresh = not game.has_opened
    news = sentences(*[each.before(moves[0]) for each in app.companions])
    played = [(move, app.make_move(move, now, act)) for move in moves if not game.is_over]
    time_ms = game.clock.elapsed_ms(now)
    if news:
        app.annotate(Annotation.of(news))
    if game.is_over or not quietly:
        outcome = speech.after_moves(played, game.position, app.facing, time_ms)
        app.announce(sentences(outcome, news))
    if was_fresh and game.has_opened:
        app.emit(Cue.STARTED)
    app.emit(Moved(*played[-1]))
    if game.is_over:
        app.emit(Ended(game.stage is Stage.WON, time_ms, game.is_assisted))


async def deal_and_play(app: App, move: Move) -> None:
    """Play the first open of a no-guess board, once the solver has found a board around it."""
    with app.annotating(Annotation(marks={"dealing": frozenset([move.cell])})):
        was_repaired = await app.call(hooks.DEAL_WITH_NO_GUESS, move.cell)
    play_all(app, [move])
    app.move_cursor(move.cell)
    if was_repaired and not app.game.is_over:
        app.annotate(Annotation.of(words.repaired()))
