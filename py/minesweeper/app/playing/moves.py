"""Making moves in the player's game, whoever chose them."""

from collections.abc import Callable
from typing import TypeAlias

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

_Plan: TypeAlias = Callable[[], list[Move]]
_Play: TypeAlias = Callable[[list[Move]], None]


class _Backlog:
    """The moves of a Fair game that wait for the one before them to be weighed."""

    def __init__(self, _app: App) -> None:
        self.waiting: list[tuple[_Plan, _Play]] = []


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
    game = app.game

    def play(moves: list[Move]) -> None:
        is_aided = isinstance(moves[0], Flag) and not isinstance(move, Flag)
        if is_aided:
            app.note(Act.IDLE_CHORD, move.cell)  # One click, for all the flags.
        play_all(app, moves, act=Act.AIDED_FLAG if is_aided else None)

    if game.logic and game.needs_layout(move):
        app.start(deal_and_play(app, move), Ends.ON_TAKEOVER)
    else:
        _play_by_the_rules(app, lambda: with_aids(move, game.position, app.settings), play)
        app.move_cursor(move.cell)


def play_for_player(app: App, moves: list[Move], *, quietly: bool = False) -> None:
    """Play the solver's moves. A flag in their way comes off, and what is done is skipped."""

    def play(plain: list[Move]) -> None:
        if plain:
            play_all(app, plain, quietly=quietly)
            app.move_cursor(plain[-1].cell, reveal=True)

    _play_by_the_rules(app, lambda: app.game.clear_way(moves), play)


async def all_played(app: App) -> bool:
    """Wait until no move waits to be played, and say whether the game goes on."""
    await app.activities.ended(_play_backlog)
    return not app.game.is_over


def _play_by_the_rules(app: App, plan: _Plan, play: _Play) -> None:
    """Play the moves that `plan` gives: at once, or under the Fair rule each in its turn."""
    if not (app.game.record.is_fair and app.game.has_opened):
        play(plan())
        return
    app.the(_Backlog).waiting.append((plan, play))
    if _play_backlog not in app.activities:
        app.start(_play_backlog(app), Ends.ON_CANCEL | Ends.ON_LEAVING)


async def _play_backlog(app: App) -> None:
    waiting = app.the(_Backlog).waiting
    try:
        while waiting and app.game.stage is Stage.RUNNING:
            plan, play = waiting.pop(0)
            await app.call(hooks.PLAY_FAIR, plan(), play)
    finally:
        waiting.clear()


def play_all(app: App, moves: list[Move], *, act: Act | None = None, quietly: bool = False) -> None:
    """Play moves just as they are, with no regard to the Fair rule, and announce them as one."""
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
