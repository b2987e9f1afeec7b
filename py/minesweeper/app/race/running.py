"""Keeps the ghost's bar beside the player's, and says who won."""

from functools import lru_cache

from minesweeper.app.activities import Ends, until_ended
from minesweeper.app.core import App
from minesweeper.app.modes.playing import Playing
from minesweeper.app.view import Lane
from minesweeper.play.round import Stage
from minesweeper.records.errors import UnreadableError
from minesweeper.records.ghost import Ghost, making_ghost
from minesweeper.records.links import read_ghost
from minesweeper.rules.position import Face
from minesweeper.wording import errors
from minesweeper.wording import race as words

_A_STEP_MS = 200
_OPEN_FACES = bytes(range(Face.HIDDEN))
_ghost_in = lru_cache(maxsize=1)(read_ghost)


def follow_race(app: App, playing: Playing) -> None:
    """At the end of every turn."""
    game = playing.game
    try:
        ghost = _ghost_in(game.record.challenge)
    except UnreadableError as error:  # It was saved with the game, which plays on without it.
        game.record.challenge = ""
        app.tell(errors.cannot_open_link(error))
        return
    safe = game.board.grid.area - game.board.mines
    if game.is_over:
        playing.lanes = ()
    else:
        theirs = ghost.cleared_at(playing.clock_ms) if game.has_opened else 0
        closed = len(game.position.faces.translate(None, _OPEN_FACES))
        ours = game.board.grid.area - closed
        playing.lanes = (
            Lane(words.who(ghost), round(theirs / safe, 3), words.target(ghost, safe)),
            Lane(words.you(), round(ours / safe, 3), words.share(ours, safe)),
        )
    if game.stage is not Stage.RUNNING:
        app.activities.stop("race")
    elif "race" not in app.activities:
        app.activities.start("race", _run(app, playing, ghost, safe), Ends.ON_LEAVING)


async def _run(app: App, playing: Playing, ghost: Ghost, safe: int) -> None:
    """Each step is a turn, which moves the bar. Those who cannot see it hear of it twice."""
    while (before_ms := playing.clock_ms) < ghost.time_ms:
        await app.ports.clock.sleep(_A_STEP_MS)
        if playing.clock_ms >= ghost.time_ms:
            app.say(words.has_stopped(ghost, safe), follows=True)
        elif ghost.cleared_at(before_ms) < safe / 2 <= ghost.cleared_at(playing.clock_ms):
            app.say(words.is_half_way(ghost), follows=True)
    await until_ended()


async def judge_race(app: App, playing: Playing, *, aloud: bool) -> None:
    record = playing.game.record
    if not record.challenge:
        return
    ours = await app.ports.solver.think(making_ghost(record))
    safe = record.board.grid.area - record.board.mines
    outcome = words.outcome(ours, _ghost_in(record.challenge), safe)
    playing.add_to_result(habit=outcome)
    if aloud:
        app.say(outcome, follows=True)
