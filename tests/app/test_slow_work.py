"""Input that comes while the solver, the storage or a download is still at work."""

from minesweeper.app import commands
from minesweeper.play.round import Stage
from tests.app.pilot import SLOW_MS, Pilot


def test_a_place_that_is_still_downloading_does_not_come_once_another_is_chosen():
    pilot = Pilot(is_downloaded=False)
    pilot.download.delay_ms, pilot.download.succeeds = SLOW_MS, True
    pilot.run(commands.GO, "stats")
    pilot.run(commands.GO, "play")
    pilot.wait(SLOW_MS)
    assert (pilot.view.mode, pilot.note) == ("playing", "")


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
    assert slow.note.startswith("That game isn’t here any more.")
    assert len(quick.app.tab.saves.ids()) == 1
