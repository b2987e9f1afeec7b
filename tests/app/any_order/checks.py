"""What must hold after every step."""

from dataclasses import replace

from minesweeper.app.playing.moves import deal_and_play
from minesweeper.coach.grades import Grade
from minesweeper.coach.review import grade_moves
from minesweeper.jobs import finish
from minesweeper.play.round import Stage
from minesweeper.rules import Lost
from tests.app.any_order.plain_model import STRAY_MOVES
from tests.feature_steps import feature_items
from tests.records.at_once import playback_of

UNSEEN_WORK = {"_tick", "finish", "_warm_up", "_file_games", "_explain", "_restore"}
"""The activities that never show a waiting note."""
UNSEEN_WORK.update(["_load_fair_rule"], feature_items("any_order", "UNSEEN_WORK"))
_MARKERS = [deal_and_play, *feature_items("any_order", "WORK_THAT_MARKS")]


def check_no_game_is_lost(device):
    games, stored = device.notebook.games, device.stored()
    for name in games.keys() - stored:
        game = games.pop(name)
        assert game.moves <= STRAY_MOVES, "A game was lost."
        assert not game.result, "A result was lost."
        assert not game.is_first_try, "A daily game was lost."
    for name in device.database.shelves["games"]:
        game = games[name]
        assert game.result or (game.was_replaced and not game.is_first_try), "A game was forfeited."


def check_clocks(tab):
    app, view = tab.app, tab.view
    running = [game for game in [app.game, *app.waiting_games] if game.stage is Stage.RUNNING]
    assert running == [app.game] * (view.stage is Stage.RUNNING)
    assert not (running and tab.app.screen.is_hidden)
    assert not view.stage or view.position == app.game.shown
    assert view.cursor < view.position.grid.area


def check_fair_rule(tab):
    """The last layout replays a Fair game, and the moves that lose in it are just the mistakes."""
    game = tab.app.game
    if game.record.is_fair and game.has_opened:
        playback = playback_of(replace(game.record, is_fair=False))
        assert playback.end.position == game.position
        for move in finish(grade_moves(playback))[0]:
            is_mistake = move.judgement.grade in (Grade.NEEDLESS_GUESS, Grade.BLUNDER)
            assert is_mistake == isinstance(playback.steps[move.step].outcome, Lost)


def work_in_sight(tab):
    """Return the names of the running activities that may show a waiting note."""
    return {work.__name__ for work, _ in tab.app.activities._running.values()} - UNSEEN_WORK


def check_marks(tab):
    view = tab.view
    if view.note and view.note.is_waiting:
        assert work_in_sight(tab), "A waiting note outlived its activity."
    if view.stage in (Stage.PAUSED, Stage.WON) or not view.has_board:
        assert (view.marks, view.odds) == ({}, None)
    elif view.stage in (Stage.FRESH, Stage.RUNNING):
        is_held_back = bool(view.note) and view.note.text.startswith("Not so fast")
        if view.marks.keys() - {"start"} and not is_held_back:
            is_held = any(work in tab.app.activities for work in _MARKERS)
            assert is_held, "A mark outlived its activity."
