from datetime import datetime

from minesweeper.app.commands import Command
from minesweeper.play.round import Stage
from tests.app.fakes import Device
from tests.app.pilot import Pilot

AN_HOUR_MS = 3_600_000


def won_late():
    pilot = Pilot(Device(datetime(2026, 12, 26, 23, 30)))
    pilot.run(Command.DAILY)
    pilot.win()
    return pilot


def test_after_midnight_the_daily_button_leads_to_the_new_board():
    pilot = won_late()
    pilot.wait(AN_HOUR_MS)
    assert pilot.view.address == "#daily=2026-12-26"
    pilot.run(Command.GO, "daily")
    assert (pilot.view.address, pilot.view.stage) == ("#daily", Stage.FRESH)


def test_a_win_just_before_the_tab_closed_is_in_the_next_days_streak():
    pilot = won_late()
    pilot.close()
    pilot.clock.jump(AN_HOUR_MS)
    later = Pilot(pilot.device)
    later.wait()
    assert later.view.daily.line == "1 day in a row"
