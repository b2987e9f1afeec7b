from datetime import datetime

import pytest

from minesweeper.app import commands
from minesweeper.features.daily import DAILY
from minesweeper.features.daily.view import DailyCard
from minesweeper.play.round import Stage
from tests.app.fakes import Device
from tests.app.pilot import Pilot

AN_HOUR_MS = 3_600_000


def won_late():
    pilot = Pilot(Device(datetime(2026, 12, 26, 23, 30)))
    pilot.run(DAILY)
    pilot.win()
    return pilot


def test_after_midnight_the_daily_button_leads_to_the_new_board():
    pilot = won_late()
    pilot.wait(AN_HOUR_MS)
    pilot.run(commands.GO, "daily")
    assert (pilot.view.address, pilot.view.stage) == ("#daily", Stage.FRESH)


def test_a_win_just_before_the_tab_closed_is_in_the_next_days_streak():
    pilot = won_late()
    pilot.close()
    pilot.clock.jump(AN_HOUR_MS)
    later = Pilot(pilot.device)
    later.wait()
    assert later.extra(DailyCard).line == "1 day in a row"


def test_in_the_morning_last_nights_result_offers_todays_board():
    pilot = won_late()
    pilot.hide()
    pilot.clock.jump(9 * AN_HOUR_MS)
    pilot.hide(hidden=False)
    assert " ".join(pilot.view.result.remarks) == "1 day in a row. Today’s board is waiting."
    assert DAILY in pilot.view.buttons
    pilot.run(DAILY)
    assert pilot.note.startswith("The daily board of 27 December 2026.")


@pytest.mark.parametrize("end", [Pilot.win, Pilot.lose, Pilot.wait])
def test_a_reload_in_the_morning_opens_todays_board(end):
    pilot = Pilot(Device(datetime(2026, 12, 26, 20)))
    pilot.run(DAILY)
    end(pilot)
    pilot.wait(12 * AN_HOUR_MS)
    address = pilot.view.address
    pilot.reload().follow(address)
    assert pilot.note.startswith("The daily board of 27 December 2026.")
