from minesweeper.features.daily import DAILY
from minesweeper.features.daily.view import DailyCard
from tests.app.fakes import Device
from tests.app.pilot import Pilot
from tests.features.backups.devices import swap


def test_a_daily_result_from_a_backup_leaves_no_first_try_on_the_board():
    here, there = Pilot(), Pilot(Device(seed=2))
    for pilot in (here, there):
        pilot.run(DAILY)
    there.lose()
    here.open_file("b.jsonl", there.back_up())
    here.press(" ")
    assert here.note == "You’ve played this daily board already, so this is practice."
    assert here.view.title == "Practice"


def test_a_daily_that_was_begun_on_one_device_goes_on_in_the_other():
    here, there = Pilot(), Pilot(Device(seed=2))
    for pilot in (here, there):
        pilot.run(DAILY)
    here.play_on()
    begun = here.picture
    swap(here, there)
    there.run(DAILY)
    assert (there.view.title, there.picture) == ("Daily", begun)


def test_a_daily_that_was_lost_is_not_made_good_by_a_later_win_elsewhere():
    here, there = Pilot(), Pilot(Device(seed=2))
    for pilot, delay_ms, play in ((here, 0, Pilot.lose), (there, 60_000, Pilot.win)):
        pilot.wait(delay_ms)
        pilot.run(DAILY)
        play(pilot)
        pilot.wait()
    swap(here, there)
    assert (here.extra(DailyCard).week[5], there.extra(DailyCard).week[5]) == ("lost", "lost")
