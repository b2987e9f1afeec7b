import pytest

from minesweeper.app import commands
from minesweeper.play.round import Stage
from tests.app.pilot import SLOW_MS, Pilot


def test_training_mode_holds_back_an_unproven_move():
    pilot = Pilot.on("..*..", ".....", "....*", start=10)
    pilot.run(commands.SET, "training", "on")
    before, safe = pilot.picture, pilot.safe_cells()[0]
    pilot.open(2)
    assert pilot.note.startswith("Not so fast.")
    assert (pilot.picture, pilot.marked("clue") != set()) == (before, True)
    pilot.open(safe)
    assert pilot.view.position.face(safe).is_open


def training():
    pilot = Pilot.on("..*..", ".....", ".....", "....*", start=15)
    pilot.run(commands.SET, "training", "on")
    pilot.solver.delay_ms = SLOW_MS
    return pilot


def test_training_plays_quick_moves_in_order_once_each_is_confirmed():
    pilot = training()
    before = pilot.picture
    pilot.flag(2)
    pilot.open(3)
    assert pilot.picture == before == "01??? 0111? 0001? 0001?"
    pilot.wait(SLOW_MS)
    assert pilot.picture == "01F?? 0111? 0001? 0001?"
    pilot.wait(SLOW_MS)
    assert pilot.picture.startswith("01F1")


@pytest.mark.parametrize("key", ["Escape", "n", "p"])
def test_training_plays_no_move_after_the_player_has_turned_away(key):
    pilot = training()
    game, before = pilot.app.game, pilot.view.position
    pilot.flag(2)
    pilot.open(3)
    pilot.press(key)
    pilot.wait(5 * SLOW_MS)
    assert game.position == before
    assert pilot.view.stage is {"n": Stage.FRESH, "p": Stage.PAUSED}.get(key, Stage.RUNNING)


def test_training_holds_a_mine_back_however_slow_the_solver_is():
    pilot = training()
    pilot.open(2)
    pilot.wait(SLOW_MS)
    assert (pilot.view.stage, pilot.note[:12]) == (Stage.RUNNING, "Not so fast.")
    assert pilot.marked("clue")


def test_training_holds_back_a_mine_on_a_knights_board():
    pilot = Pilot.on("..*.", "....", "....", "....", start=4, shape="knight")
    pilot.run(commands.SET, "training", "on")
    before = pilot.picture
    pilot.open(2)
    assert (pilot.note[:12], pilot.picture) == ("Not so fast.", before)
