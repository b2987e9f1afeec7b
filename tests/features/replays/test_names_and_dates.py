"""What a replay's file leaves unsaid: the encoding of its name, and the zone of its date."""

import pytest

from minesweeper.app import commands
from minesweeper.features.replays import CLAIM, FIND, LIBRARY, SAVE_CSV
from minesweeper.features.stats import STATISTICS
from minesweeper.wording.catalogue import ENGLISH
from tests.app.pilot import Pilot
from tests.features.replays.library import BOARD, SERGEI, events, players, stored, with_library
from tests.records.games import as_evfs, as_raw

HINT = "pick its alphabet in Settings"


def test_the_library_follows_the_code_page_and_says_how_to_change_it():
    pilot = with_library({"a.avf": SERGEI})
    assert (players(pilot), HINT in pilot.view.panel.whose) == (["Ñåðãåé"], True)
    pilot.run(commands.SET, "code-page", "cp1251")
    assert players(pilot) == ["Сергей"]
    pilot.run(FIND, "гей")
    pilot.run(SAVE_CSV)
    assert "Сергей".encode() in pilot.device.downloads[-1][1]
    assert HINT not in with_library().view.panel.whose


def test_the_code_page_starts_as_that_of_the_language():
    pilot = Pilot()
    pilot.app.ports.languages.words = ENGLISH._replace(code="ru")
    pilot.drop({"a.avf": SERGEI, "b.rawvf": as_raw(BOARD, events())})
    assert players(pilot) == ["Сергей", "Player"]


def test_a_replay_that_is_being_watched_follows_it():
    pilot = Pilot()
    pilot.open_file("a.avf", SERGEI)
    assert (pilot.note.startswith("Ñåðãåé’s game."), HINT in pilot.note) == (True, True)
    pilot.run(commands.SET, "code-page", "cp1251")
    assert pilot.note.startswith("Сергей’s game.")


def test_a_pasted_name_is_text_already():
    pilot = Pilot()
    pilot.run(commands.READ_TEXT, as_raw(BOARD, events(), "Zoë 玩".encode()).decode())
    assert (pilot.note.startswith("Zoë 玩’s game."), HINT in pilot.note) == (True, False)


@pytest.mark.parametrize(("zone", "day"), [("", "2021-10-16"), ("Z", "2021-10-17")])
def test_only_a_time_with_a_zone_moves_with_the_players(zone, day):
    pilot = Pilot()
    clock = pilot.app.ports.clock
    in_london = clock.date_text
    clock.date_text = lambda ms, in_utc=False: in_london(ms if in_utc else ms + 8 * 3_600_000)
    stamps = [f"Timestamp: 2021-10-16T{time}{zone}\n".encode() for time in ("16:06:24", "23:59:59")]
    pilot.drop({f"{n}.rawvf": as_raw(BOARD, events(slower=n + 3), b"", stamps[n]) for n in (0, 1)})
    shown = [row.date for row in pilot.view.panel.table.rows] + [
        *pilot.view.panel.charts[0][1].ends
    ]
    pilot.run(CLAIM, "yes")
    pilot.run(STATISTICS)
    assert shown + [row.date for row in pilot.view.panel.history.rows] == [day] * 6


def test_the_bytes_and_the_date_open_from_storage_and_travel_in_a_backup():
    here, there = stored("replays-2.json"), Pilot()
    there.open_file("a.jsonl", here.back_up())
    for pilot in here, there:
        pilot.run(LIBRARY)
        assert (players(pilot), pilot.view.panel.table.rows[0].date) == (["Сергей"], "2020-03-01")


def test_a_name_that_was_stored_without_its_bytes_is_mended_by_its_file_and_keeps_its_mark():
    pilot = stored("replays-1.json")
    pilot.open_file("a.avf", SERGEI)
    assert pilot.view.panel.report == "No new replays. 1 was already here."
    assert players(pilot) == ["Bo", "Ada (you)", "Сергей (you)"]


def test_a_bundle_past_the_limit_adds_nothing():
    pilot = Pilot()
    pilot.open_file("set.evfs", as_evfs(dict.fromkeys(map(str, range(20_001)), b"?")))
    ((cause, names),) = pilot.view.panel.failures
    assert ("20,000" in cause, names) == (True, "set.evfs")
