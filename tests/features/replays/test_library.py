import codecs
import csv
import json

import pytest

from minesweeper.app import commands
from minesweeper.features.replays import CLAIM, FILTER, FIND, LIBRARY, REMOVE, SAVE_CSV, TURN_PAGE
from minesweeper.formats.boards import write_mbf
from minesweeper.formats.writers import WRITERS
from minesweeper.jobs import finish
from minesweeper.records.cards import read_card
from minesweeper.records.record_text import from_text
from tests.app.fakes import Device
from tests.app.pilot import Pilot
from tests.app.samples import SAMPLES
from tests.boards import layout_from
from tests.features.replays.library import (
    BOARD,
    THREE,
    check_a_removed_row,
    events,
    games_counted,
    listed,
    replay,
    with_library,
)
from tests.records.games import as_evf, as_evfs, as_raw, binary_files


def test_of_nine_files_each_is_added_or_known_or_named_with_its_cause():
    twins = dict(list(binary_files(BOARD, events(slower=2)).items())[-3:])
    bad = {"cut.avf": twins["a.avf"][:30], "x.mvf": b"x", "board.mbf": write_mbf(BOARD)}
    pilot = with_library(THREE | twins | bad)
    report = "Added 4 replays. 2 were already here. 3 files didn’t work."
    assert (pilot.view.panel.report, pilot.said, len(listed(pilot))) == (report, report, 4)
    causes = {names: cause for cause, names in pilot.view.panel.failures}
    assert (list(causes), causes["cut.avf"]) == (list(bad), "The file is cut short.")
    assert "not a replay" in causes["board.mbf"]


def test_notes_among_the_replays_are_not_taken_for_faulty_positions():
    notes = b"1 1 ?\n1 ? ?\nThe second one was harder than that.\n2 2 ?\n1 ? ?\n"
    pilot = with_library(THREE | {"notes.md": notes, "todo.md": b"Play more."})
    ((cause, names),) = pilot.view.panel.failures
    assert (names, cause.startswith("This isn’t a Minesweeper")) == ("notes.md, todo.md", True)


def test_a_bundle_that_is_cut_short_gives_the_replays_before_the_cut():
    members = {f"g{n}": as_evf(BOARD, events(slower=n), 4) for n in (1, 2, 3)}
    pilot = Pilot()
    pilot.open_file("set.evfs", as_evfs(members)[:-9])
    assert sorted(listed(pilot)) == ["set.evfs/g1.evf", "set.evfs/g2.evf"]
    assert pilot.view.panel.failures == (("The file is cut short.", "set.evfs"),)


def test_a_game_played_here_and_written_out_is_no_new_replay():
    pilot = Pilot.on("..*.*...")
    pilot.wait(1234)
    pilot.win()
    (game,) = pilot.archived()
    pilot.drop({f"a{suffix}": finish(write(game)) for suffix, write in WRITERS.items()})
    assert pilot.view.panel.report == (
        "No new replays. 2 are games that you played here, so your stats have them already."
    )


def test_they_have_their_own_dates_and_are_sorted_filtered_and_charted():
    pilot = with_library()
    panel = pilot.view.panel
    assert [row.date for row in panel.table.rows] == ["2020-03-09", "2020-03-03", "2020-03-01"]
    assert [chart.values for _, chart in panel.charts] == [(2.5, 7.5), (1, 1)]
    for choice, files in [
        ("order=time", "bac"),
        ("order=oldest", "acb"),
        ("whose=named:Ada", "ac"),
        ("result=lost", "c"),
    ]:
        pilot.run(FILTER, choice)
        assert listed(pilot) == [f"{name}.rawvf" for name in files]
    pilot.run(FIND, "B.RAW")
    assert pilot.view.panel.rows == "No replays match."


def test_each_board_of_the_filter_lists_just_the_rows_that_name_it():
    easy = layout_from("........", "........", "*****...", "*****...", *["........"] * 4)
    starts = {
        f"{cell}.rawvf": as_raw(easy, events(f"lc{cell} lr{cell}"), b"", header)
        for cell, header in enumerate([b"", b"OpeningStart: On\n"])
    }
    pilot = with_library(THREE | starts)
    rows = pilot.view.panel.table.rows
    cards = pilot.device.database.shelves["cards"].values()
    assert {"8x8x10", "8x8x10c"} < {read_card(line).game.kind for line in cards}
    for kind, name in pilot.view.panel.kinds[1:]:
        pilot.run(FILTER, f"kind={kind}")
        assert [*pilot.view.panel.table.rows] == [r for r in rows if r.facts[0] == name] != []


def test_a_row_that_another_tab_removed_is_said_to_be_gone_and_leaves_the_list():
    check_a_removed_row(commands.WATCH_GAME)


@pytest.mark.parametrize("way_out", [commands.CLOSE, commands.CANCEL])
def test_closing_a_replay_goes_back_to_the_list_as_it_was_left(way_out):
    pilot = with_library()
    pilot.run(FILTER, "whose=named:Ada")
    pilot.run(commands.WATCH_GAME, pilot.view.panel.table.games[0])
    assert pilot.view.mode == "replay"
    pilot.run(way_out)
    assert listed(pilot) == ["c.rawvf", "a.rawvf"]


def test_a_long_list_has_pages_and_its_chart_has_means():
    pilot = with_library({f"{n}.txt": replay("", 1 + n % 2, slower=n) for n in range(1, 41)})
    for _ in range(3):
        pilot.run(TURN_PAGE, "1")
    assert (pilot.view.panel.rows, pilot.view.panel.has_later) == ("31 to 40 of 40", False)
    assert [len(chart.values) for _, chart in pilot.view.panel.charts] == [2, 2]


def test_they_count_in_the_statistics_only_while_the_player_says_so_in_any_tab():
    pilot = with_library()
    other = Pilot(pilot.device)
    assert games_counted(other) == "0"
    pilot.run(FILTER, "whose=named:Ada")
    pilot.run(CLAIM, "yes")
    assert games_counted(other.reload()) == "2"
    other.run(commands.WATCH_GAME, other.view.panel.history.games[0])
    assert other.view.mode == "replay"
    pilot.drop(THREE)  # Again, which must not undo it.
    assert pilot.view.panel.own == 2
    pilot.run(CLAIM, "no")
    assert games_counted(other) == "0"
    assert pilot.device.database.shelves["games"] == {}


def test_removing_asks_first_and_takes_only_what_is_listed():
    pilot = with_library()
    pilot.run(REMOVE)
    pilot.run(FILTER, "result=won")  # The question was of another list.
    pilot.run(REMOVE, "yes")
    assert len(listed(pilot)) == 2
    pilot.run(REMOVE)
    pilot.run(REMOVE, "yes")
    assert (listed(pilot), len(pilot.device.database.shelves["replays"])) == (["c.rawvf"], 1)


def test_the_player_plays_on_during_an_import_and_may_drop_more():
    pilot = Pilot()
    pilot.solver.delay_ms = 100
    pilot.drop(THREE)
    pilot.drop({"d.rawvf": replay("Cy", 4, slower=5)})
    pilot.run(commands.CLOSE)
    pilot.open(0)
    assert pilot.view.note.is_waiting
    pilot.wait(5000)
    assert pilot.note == "Added 4 replays. You’ll find the library under Stats."


def test_a_cancelled_import_keeps_what_it_had_added():
    pilot = Pilot()
    pilot.solver.delay_ms = 100
    pilot.drop({f"{n}.txt": replay("", 1, slower=n) for n in range(1, 41)})
    pilot.wait(3000)
    pilot.run(commands.CANCEL)
    pilot.wait(1000)
    panel = pilot.view.panel
    assert (panel.report, panel.others) == ("Stopped before the end. Added 20 replays.", 20)


def test_a_drop_past_the_limit_is_refused_at_once():
    pilot = with_library(dict.fromkeys(map(str, range(20_001)), THREE["a.rawvf"]))
    assert pilot.view.panel.report.startswith("You can add at most 20,000 replays at a time.")
    assert pilot.view.panel.is_empty


def test_blocked_storage_is_said():
    device = Device()
    device.database.is_blocked = True
    assert "full or blocked" in with_library(device=device).view.panel.report


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Ada, “A”", "Ada, “A”"),
        ("=1+1", "'=1+1"),
        ("@x", "'@x"),
        ("007", "'007"),
        ("Mar 1", "'Mar 1"),
        ("a;=1+1", "a;'=1+1"),
    ],
)
def test_a_name_stays_text_in_the_csv(name, cell):
    pilot = with_library({"-a.rawvf": codecs.BOM_UTF8 + replay(name, 1)})
    pilot.run(SAVE_CSV)
    (row,) = csv.DictReader(pilot.device.downloads[-1][1].decode("utf-8-sig").splitlines())
    assert list(row.values()) == [
        *("2020-03-01 12:00:00", cell, "'-a.rawvf", "0", "8", "1", "2"),
        *("won", "400", "3", "3", "3", "7.5000", "1.0000", "square"),
    ]


def test_the_library_survives_a_backup_and_restoring_twice_adds_nothing():
    here, there = with_library(), Pilot(Device(seed=2))
    here.run(FILTER, "result=lost")
    here.run(CLAIM, "yes")
    there.run(LIBRARY)
    there.open_file("a.jsonl", backup := here.back_up())
    assert there.note == "No new games. Added 3 replays to the library."
    assert len(listed(there)) == 3
    there.open_file("a.jsonl", backup)
    assert there.note == "No new games. 3 were already here."
    theirs, ours = (pilot.device.database.shelves | {"totals": {}} for pilot in (there, here))
    assert theirs == ours


def test_a_damaged_card_is_mended_a_damaged_replay_set_aside_and_a_newer_one_left():
    pilot = with_library()
    shelves = pilot.device.database.shelves
    mended, damaged, newer = shelves["cards"]
    shelves["cards"] |= {mended: "{", damaged: "", newer: '{"version":2}'}
    shelves["replays"][damaged] = "{oops"
    pilot.reload().run(LIBRARY)
    assert (pilot.view.panel.table.games, shelves["damaged"]) == ([mended], {damaged: "{oops"})
    assert shelves["cards"][newer] == '{"version":2}'
    assert "newer version" in pilot.note


def test_the_stored_samples_open_whole_and_their_ids_still_find_duplicates():
    stored, restored = Pilot(), Pilot()
    stored.device.database.shelves |= json.loads((SAMPLES / "replays-1.json").read_text())
    restored.open_file("a.jsonl", (SAMPLES / "backup-2-replays.jsonl").read_bytes())
    for pilot in (stored, restored):
        pilot.drop(THREE)
        panel = pilot.view.panel
        assert panel.report == "No new replays. 3 were already here."
        assert [row.facts[1] for row in panel.table.rows] == ["Bo", "Ada (you)", "Ada (you)"]
        texts = pilot.device.database.shelves["replays"].values()
        assert all(from_text(text).path for text in texts)
