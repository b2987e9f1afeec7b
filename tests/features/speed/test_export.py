import pytest

from minesweeper.app import commands
from minesweeper.features.replays import LIBRARY
from minesweeper.features.speed import SAVE_REPLAY
from minesweeper.formats.files import read_file
from tests.app.pilot import Pilot
from tests.features.replays.library import SERGEI, stored
from tests.features.speed.test_tools import device
from tests.records.at_once import measure


@pytest.mark.parametrize("extension", [".evf", ".rawvf"])
def test_a_game_is_saved_as_a_replay_but_not_while_its_mines_are_secret(extension):
    pilot = Pilot(device())
    pilot.press(" ")
    pilot.run(SAVE_REPLAY, extension)
    assert pilot.device.downloads == []
    pilot.wait(1500)
    pilot.win()
    pilot.run(SAVE_REPLAY, extension)
    ((name, data),) = pilot.device.downloads
    assert (name, pilot.note[:6]) == (f"8x8x10-1.500s{extension}", "Saved ")
    assert measure(read_file(data, name)) == measure(pilot.archived()[0])


def test_the_export_of_a_replay_follows_the_code_page():
    pilot = Pilot()
    pilot.open_file("a.avf", SERGEI)
    pilot.run(commands.SET, "code-page", "cp1251")
    pilot.run(SAVE_REPLAY, ".evf")
    assert read_file(pilot.device.downloads[-1][1]).player == "Сергей"


def test_a_replays_source_opens_from_storage_and_travels_in_a_backup():
    here, there = stored("replays-2.json"), Pilot()
    there.open_file("a.jsonl", here.back_up())
    for pilot in here, there:
        pilot.run(LIBRARY)
        pilot.run(commands.WATCH_GAME, pilot.view.panel.table.games[0])
        pilot.run(SAVE_REPLAY, ".rawvf")
        lines = {"Program: Arbiter", "Player: Сергей", "Timestamp: 2020-03-01T23:59:59.000"}
        assert lines <= set(pilot.device.downloads[-1][1].decode().splitlines())
