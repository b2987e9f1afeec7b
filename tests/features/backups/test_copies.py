from tests.app.fakes import Device
from tests.app.pilot import Pilot
from tests.features.backups.devices import carried_over, results


def test_a_win_on_another_device_replaces_the_unfinished_copy():
    here, there = carried_over()
    there.win()
    here.open_file("b.jsonl", there.back_up())
    assert "1 game caught up with the backup" in here.note
    assert (results(here), here.app.tab.saves.ids()) == (["won"], [])
    assert not here.view.position.has_open_cell


def test_it_also_replaces_a_copy_that_was_left():
    here, there = carried_over()
    there.win()
    here.press("n")
    here.play_on()
    assert results(here) == ["left"]
    here.open_file("b.jsonl", there.back_up())
    assert results(here) == ["won"]


def test_an_older_copy_changes_nothing():
    here, there = carried_over()
    here.win()
    here.open_file("b.jsonl", there.back_up())
    assert here.note == "No new games. 1 game has got further here, and stays as it is."
    assert (results(here), here.app.tab.saves.ids()) == (["won"], [])


def test_a_backup_that_is_cut_short_adds_nothing():
    here, there = Pilot(), Pilot(Device(seed=2))
    for _ in range(2):
        here.press("n")
        here.win()
    there.open_file("a.jsonl", b"".join(here.back_up().splitlines(keepends=True)[:-1]))
    assert ("cut short" in there.note, results(there)) == (True, [])
