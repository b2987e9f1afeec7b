"""Input that comes while the solver, the storage or a download is still at work."""

import pytest

from minesweeper.app import commands
from minesweeper.app.activities import Ends
from minesweeper.app.storage.archive import Archive
from minesweeper.features.daily import DAILY
from minesweeper.features.daily.view import DailyCard
from minesweeper.play.round import Stage
from tests.app.pilot import Pilot

SLOW_MS = 1000


def test_a_place_that_is_still_downloading_does_not_come_once_another_is_chosen():
    pilot = Pilot(is_downloaded=False)
    pilot.download.delay_ms, pilot.download.succeeds = SLOW_MS, True
    pilot.run(commands.GO, "stats")
    pilot.run(commands.GO, "play")
    pilot.wait(SLOW_MS)
    assert (pilot.view.mode, pilot.note) == ("playing", "")


def test_the_board_shows_the_game_that_is_played_while_a_kept_page_takes_its_games_up():
    pilot = Pilot()
    pilot.play_on()
    slow = pilot.solver
    go_back = pilot.leave_by_link()
    pilot.press("n", " ", "n", "u")
    pilot.run(commands.GO, "daily")
    pilot.press(" ")
    pilot.run(commands.GO, "play")
    pilot.press("n")
    pilot.run(commands.GO, "daily")
    pilot.run(commands.GO, "stats")
    slow.delay_ms = SLOW_MS
    go_back()
    for _ in range(12):
        pilot.wait(SLOW_MS)
        assert pilot.app.mode.game is pilot.app.game
    assert pilot.view.address == "#daily"


def test_a_waiting_game_goes_to_only_one_of_two_tabs_that_reach_for_it():
    closed = Pilot()
    slow, quick = Pilot(closed.device), Pilot(closed.device)
    closed.play_on()
    closed.close()
    for tab in (slow, quick):
        tab.run(commands.MENU)
    slow.solver.delay_ms = SLOW_MS
    slow.choose(*slow.view.sheet.waiting)
    slow.wait(SLOW_MS * 1.5)
    quick.choose(*quick.view.sheet.waiting)
    slow.wait(5 * SLOW_MS)
    assert (quick.view.stage, slow.view.stage) == (Stage.RUNNING, Stage.FRESH)
    assert slow.note.startswith("That game is no longer waiting.")
    assert len(quick.app.tab.saves.ids()) == 1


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
    assert (pilot.view.stage, pilot.note[:10]) == (Stage.RUNNING, "Held back.")
    assert pilot.marked("clue")


def test_a_result_that_is_filed_while_the_archive_is_being_read_is_not_missed():
    pilot = Pilot()
    pilot.run(DAILY)
    pilot.win()
    pilot.wait()
    pilot.follow("#daily=2026-12-27")
    pilot.press(" ")
    pilot.reload().solver.delay_ms = SLOW_MS
    pilot.app.start(pilot.app.the(Archive).lines(), Ends.NEVER)
    pilot.wait(0)
    pilot.solver.delay_ms = 0
    pilot.win()
    pilot.press("n")
    pilot.wait(5 * SLOW_MS)
    assert pilot.extra(DailyCard).line == "2 days in a row"
