"""What must hold after every step."""

from minesweeper.play.round import Stage
from tests.app.any_order.plain_model import STRAY_MOVES

UNSEEN_WORK = {
    "keep_up",
    "_tick",
    "finish",
    "_warm_up",
    "_file_games",
    "_explain",
    "_show",
    "_restore",
}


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


def check_marks(tab):
    view, at_work = tab.view, {work.__name__ for work, _ in tab.app.activities._running.values()}
    if view.note and view.note.is_waiting:
        assert at_work - UNSEEN_WORK, "A waiting note outlived its activity."
    if view.stage in (Stage.PAUSED, Stage.WON) or not view.has_board:
        assert (view.marks, view.odds) == ({}, None)
    elif view.stage in (Stage.FRESH, Stage.RUNNING):
        assert not view.odds or "odds" in at_work
        is_held_back = bool(view.note) and view.note.text.startswith("Held back")
        if view.marks.keys() - {"start"} and not is_held_back:
            assert at_work & {"hint", "adviser", "dealing"}, "A mark outlived its activity."
