from minesweeper.app import commands
from minesweeper.features.races import RACE
from minesweeper.features.races.view import Lanes
from tests.app.fakes import Device
from tests.app.pilot import Pilot
from tests.app.samples import SAMPLES
from tests.features.replays.library import with_library


def racing():
    pilot = with_library()
    pilot.run(RACE, pilot.view.panel.table.games[0])
    pilot.open(0)
    return pilot


def test_a_race_arrives_with_its_ghost():
    here, there = racing(), Pilot(Device(seed=2))
    there.open_file("a.jsonl", here.back_up())
    there.run(commands.MENU)
    there.choose(*there.view.sheet.waiting)
    assert there.extra(Lanes).lanes == here.extra(Lanes).lanes != ()


def test_the_sample_with_a_ghost():
    pilot = Pilot()
    pilot.open_file("a.jsonl", (SAMPLES / "backup-2-race-and-marks.jsonl").read_bytes())
    pilot.run(commands.MENU)
    pilot.choose(*pilot.view.sheet.waiting)
    assert pilot.extra(Lanes).lanes[0].figure == "0.400 s"
