"""What travels in a backup, and what becomes of a restore that is interrupted."""

import re

import pytest

from minesweeper.app import commands
from minesweeper.app.host import Host
from minesweeper.features.replays import CLAIM
from minesweeper.formats.writers import WRITERS
from minesweeper.jobs import finish
from tests.app.addresses import PLACES
from tests.app.fakes import Device
from tests.app.pilot import Pilot
from tests.app.samples import SAMPLES
from tests.features.backups.devices import carried_over, chosen_backup, long_backup, results, swap
from tests.features.replays.library import games_counted, replay, with_library
from tests.features.replays.likeness import shown as library_of
from tests.features.stats.reading import games_in

FULL_PAGE = Host(is_full_page=True)


def test_a_game_that_was_given_up_is_given_up_on_both():
    here, there = carried_over()
    here.press("n")
    here.win()
    swap(here, there)
    assert sorted(results(there)) == ["left", "won"]


def test_unless_it_was_played_on_in_the_other():
    here, there = carried_over()
    here.press("n")
    here.win()
    there.play_on()
    swap(here, there)
    assert results(here) == ["won"]


def test_a_game_that_was_only_looked_at_elsewhere_stays_on_the_board():
    here, there = carried_over()
    before = here.picture
    there.wait(5000)
    here.open_file("b.jsonl", there.back_up())
    assert (here.picture, here.note) == (before, "No new games. 1 was already here.")


def test_a_copy_that_is_given_up_later_does_not_replace_a_win():
    here, there = carried_over()
    there.win()
    there.wait()
    here.device.database.shelves |= there.device.database.shelves  # As a killed restore leaves it.
    here.press("n")
    here.play_on()
    assert results(here) == ["won"]


def test_a_further_copy_that_has_no_room_leaves_the_one_that_is_here():
    here, there = carried_over()
    before, store = here.picture, here.device.store
    there.play_on(moves=80)
    write = store.write
    store.write = lambda key, text: not key.endswith(".0") and write(key, text)
    here.open_file("b.jsonl", there.back_up())
    assert here.said.startswith("This browser’s storage is full or blocked. No games came in")
    here.run(commands.MENU)
    here.choose(*here.view.sheet.waiting)
    assert here.picture == before


@pytest.mark.parametrize("suffix", WRITERS)
@pytest.mark.parametrize("end", [Pilot.win, Pilot.lose, Pilot.play_on])
def test_a_game_that_was_exported_and_marked_as_mine_counts_once(suffix, end):
    here, there = Pilot(), Pilot(Device(seed=2))
    here.play_on()
    here.wait(1234)
    end(here)
    here.wait(1500)
    here.press("n")
    here.play_on()
    (game,) = here.archived()
    there.drop({f"a{suffix}": finish(WRITERS[suffix](game))})
    there.run(CLAIM, "yes")
    assert games_counted(there) == "1"
    swap(here, there)
    assert (games_counted(there), len(there.view.panel.kinds)) == ("1", 1)


@pytest.mark.parametrize(("first", "later"), [("yes", "no"), ("no", "yes")])
def test_the_later_mark_holds(first, later):
    here, there = with_library(), Pilot(Device(seed=2))
    here.run(CLAIM, first)
    there.open_file("old.jsonl", old := here.back_up())
    here.run(CLAIM, later)
    there.open_file("new.jsonl", here.back_up())
    assert there.note == "No new games. The backup changed whether 3 replays count as yours."
    for pilot in (here, there):
        pilot.open_file("old.jsonl", old)
        assert games_counted(pilot) == ("3" if later == "yes" else "0")


def test_one_replay_from_two_files_ends_up_as_one():
    here = with_library({"a.rawvf": replay("", 1)})
    there = with_library({"b.rawvf": replay("Ada", 1)}, Device(seed=2))
    here.run(CLAIM, "yes")
    swap(here, there)
    assert [list(row.facts[1:]) for row in library_of(here).rows] == [["Ada (you)", "b.rawvf"]]


def test_the_sample_with_a_dated_mark_and_a_language():
    pilot = with_library()
    pilot.open_file("old.jsonl", (SAMPLES / "backup-2-replays.jsonl").read_bytes())
    assert games_counted(pilot) == "2"
    pilot.open_file("new.jsonl", (SAMPLES / "backup-2-race-and-marks.jsonl").read_bytes())
    assert (games_counted(pilot), pilot.device.store["language"]) == ("0", "de")


def choices(pilot):
    view, language = pilot.view, pilot.device.store.read("language")
    return str(view.choice.board), view.choice.dealt_as != "off", view.theme, language


@pytest.mark.parametrize("place", PLACES)
def test_a_fresh_device_gets_the_board_the_settings_and_the_language(place):
    pilot = Pilot(host=FULL_PAGE)
    pilot.run(commands.GO, place)
    pilot.open_file("a.jsonl", chosen_backup())
    pilot.run(commands.GO, "play")
    for next_step in (lambda: pilot.press("n"), pilot.reload, pilot.close):
        assert choices(pilot) == ("9x9x10", True, "dark", "de")
        next_step()
    assert pilot.device.languages.restarts == 1


def test_the_report_outlasts_the_change_of_language_once():
    pilot = Pilot(host=FULL_PAGE)
    pilot.open_file("a.jsonl", (SAMPLES / "backup-2-race-and-marks.jsonl").read_bytes())
    assert (
        pilot.reload().note
        == "Added 1 game. 1 is unfinished, and waits in the menu. Added 3 replays to the library."
    )
    assert pilot.reload().note == ""


def test_neither_a_post_nor_a_running_game_is_reloaded_for_a_language():
    embedded, playing = Pilot(), Pilot(host=FULL_PAGE)
    playing.play_on()
    before = playing.picture
    for pilot in (embedded, playing):
        pilot.open_file("a.jsonl", chosen_backup())
        assert (pilot.device.languages.restarts, pilot.device.store["language"]) == (0, "de")
    assert playing.picture == before


def test_a_device_keeps_the_choices_that_it_has_made():
    pilot = Pilot(host=FULL_PAGE)
    pilot.run(commands.CHOOSE_BOARD, "8x8x10")
    pilot.run(commands.SET, "theme", "light")
    pilot.run(commands.LANGUAGE, "")
    pilot.open_file("a.jsonl", chosen_backup())
    assert choices(pilot.reload()) == ("8x8x10", False, "light", "")


def half_way(pilot):
    pilot.solver.delay_ms = 10
    pilot.open_file("a.jsonl", long_backup())
    pilot.wait(70)
    assert 0 < len(pilot.device.database.shelves["games"]) < 60
    return pilot


def test_a_second_backup_waits_its_turn_and_a_bad_one_stops_neither():
    pilot = half_way(Pilot())
    pilot.open_file("cut.jsonl", long_backup()[:-9])
    pilot.open_file("b.jsonl", long_backup(20, first=50))
    pilot.wait(5000)
    assert pilot.note.startswith("Added 70 games. 10 were already here.")
    assert ("cut.jsonl" in pilot.note, pilot.view.notice) == (True, None)
    assert pilot.reload().note == ""


def test_the_menu_stays_open_during_a_restore():
    pilot = half_way(Pilot())
    pilot.run(commands.MENU)
    pilot.wait(5000)
    assert pilot.view.sheet_note == "Added 60 games."


def kill(pilot):
    """Nothing of the page runs again, not even to clean up."""
    pilot.app.ports.clock.freeze()
    pilot.app.tab.leave()
    return Pilot(pilot.device)


def fill_the_storage(pilot):
    pilot.device.database.is_blocked = True
    pilot.wait(500)
    pilot.device.database.is_blocked = False


@pytest.mark.parametrize(
    "interrupt", [lambda pilot: pilot.press("Escape"), Pilot.reload, kill, fill_the_storage]
)
def test_a_restore_that_is_stopped_says_how_far_it_got_and_can_be_finished(interrupt):
    first = half_way(Pilot())
    pilot = interrupt(first) or first
    pilot.wait(1000)
    done = len(pilot.device.database.shelves["games"])
    told = f"Stopped after {done} of the 60 games in a.jsonl. Open it again to add the rest."
    assert (pilot.note, pilot.said.endswith(told)) == ("", True)
    pilot.play_on()
    assert pilot.view.notice.text.endswith(told)
    pilot.open_file("a.jsonl", long_backup())
    pilot.wait(5000)
    assert pilot.note == f"Added {60 - done} games. {done} were already here."
    assert (pilot.view.notice, pilot.reload().view.notice) == (None, None)


def test_a_backup_that_was_still_waiting_is_named_too():
    pilot = half_way(Pilot())
    pilot.open_file("b.jsonl", long_backup(1))
    assert re.search(r"Stopped .* a\.jsonl.* No games came in from b\.jsonl", kill(pilot).said)


def test_another_tab_says_nothing_of_a_restore_that_is_still_running():
    pilot = half_way(Pilot())
    assert Pilot(pilot.device).view.notice is None
    assert kill(pilot).view.notice.text.startswith("Stopped after")


def test_a_page_has_no_room_for_a_notice_and_says_it_in_its_note():
    pilot = half_way(Pilot())
    pilot.run(commands.GO, "stats")
    pilot.run(commands.CANCEL)
    pilot.wait(1000)
    assert pilot.note.startswith("Stopped after")
    assert games_in(pilot.view.panel) == pilot.note.split()[2]


def test_backups_that_are_dropped_together_are_all_opened():
    pilot = Pilot()
    pilot.drop({"a.jsonl": long_backup(2), "b.jsonl": long_backup(2, first=1)})
    assert (pilot.note, pilot.view.panel.report) == ("Added 3 games. 1 was already here.", "")


@pytest.mark.parametrize("log", ["{", "[1]", '[{"file": 1}]', "[" * 9999])
def test_a_damaged_log_is_dropped(log):
    device = Device()
    device.store["restoring.a"] = log
    assert (Pilot(device).view.notice, device.store.keys_with("restoring")) == (None, [])


@pytest.mark.parametrize(
    "meanwhile",
    [
        (commands.GO, "stats"),
        (commands.READ_TEXT, "3x1x1\n1HH"),
        (commands.OPEN,),
        (commands.NEW_GAME,),
    ],
    ids=lambda tap: tap[0].name,
)
def test_backups_that_wait_for_the_rest_all_arrive_whatever_is_done_meanwhile(meanwhile):
    source, pilot = Pilot(), Pilot()
    backups = []
    for _ in range(2):
        source.device.database.shelves["games"].clear()
        source.press("n")
        source.win()
        source.wait()
        backups.append(source.back_up())
    pilot.download.has_rest, pilot.download.delay_ms = False, 5000
    for backup in backups:
        pilot.open_file("backup.jsonl", backup)
    pilot.run(*meanwhile)
    pilot.wait(6000)
    assert len(pilot.archived()) == 2
    assert not (pilot.view.note and pilot.view.note.is_waiting)


def test_settings_that_a_backup_changes_are_told_of_once():
    here, there = Pilot(), Pilot(Device(seed=2))
    there.run(commands.SET, "speed-tools", "on")
    there.win()
    there.wait()
    here.open_file("a.jsonl", backup := there.back_up())
    assert here.note == "Added 1 game. 1 setting now follows the backup."
    here.open_file("a.jsonl", backup)
    assert here.note == "No new games. 1 was already here."
