"""What the first release stored opens whole. Its own code wrote the samples."""

import json
from pathlib import Path

from minesweeper.app import commands
from minesweeper.features.daily.view import DailyCard
from minesweeper.play.round import Stage
from tests.app.fakes import Device
from tests.app.pilot import Pilot

SAMPLES = Path(__file__).parents[1] / "samples"
UNFINISHED = "01F? 0111 0000 0000"
PINNED = json.loads((SAMPLES / "pinned.json").read_text())


def returning(sample):
    stored, device = json.loads((SAMPLES / sample).read_text()), Device()
    for key, text in stored.pop("localStorage").items():
        device.store[key.removeprefix("minesweeper.")] = text
    device.database.shelves |= stored
    return Pilot(device)


def history(pilot):
    pilot.run(commands.GO, "stats")
    return [(row[1], row[2], row[-1]) for row in pilot.view.panel.history.rows]


def check_finished_games(pilot):
    assert history(pilot) == [
        *(("Won", "0.248 s", "practice, flagless"), ("Lost", "0.199 s", "shared"))
    ]
    for name, steps in zip(pilot.view.panel.history.games, (4, 2), strict=True):
        pilot.run(commands.WATCH_GAME, name)
        assert pilot.view.panel.steps == steps
        pilot.run(commands.GO, "stats")
    assert (pilot.view.theme, pilot.view.notice) == ("dark", None)


def test_a_browsers_storage():
    pilot = returning("storage-1.json")
    view = pilot.view
    assert (pilot.picture, view.cursor, view.clock) == (UNFINISHED, 2, "0:02")
    check_finished_games(pilot)


def test_a_backup():
    pilot = Pilot()
    pilot.open_file("backup.jsonl", (SAMPLES / "backup-1.jsonl").read_bytes())
    assert pilot.note == "Added 3 games."
    check_finished_games(pilot)
    pilot.run(commands.MENU)
    pilot.choose(*pilot.view.sheet.waiting)
    assert (pilot.picture, pilot.view.clock) == (UNFINISHED, "0:02")


def test_a_game_in_every_role():
    pilot = returning("storage-1-roles.json")
    assert (pilot.view.stage, pilot.view.clock) == (Stage.PAUSED, "0:02")
    pilot.press("p")
    assert pilot.picture == "????? ????? ???21 ???10"
    pilot.press("u")
    assert (pilot.picture, pilot.view.clock) == ("0002? 1234? ????? ????F", "0:04")
    pilot.run(commands.GO, "daily")
    assert (pilot.view.title, pilot.view.stage, pilot.view.clock) == (
        "Daily",
        Stage.RUNNING,
        "0:07",
    )
    pilot.win()
    assert [game.day[-2:] for game in pilot.archived()] == ["24", "25", "26"]
    assert (pilot.extra(DailyCard).line, pilot.view.notice) == ("3 days in a row", None)


def test_the_streak_reaches_the_first_screen_though_that_release_kept_no_copy_of_it():
    pilot = returning("storage-1-roles.json")
    pilot.wait(2000)
    assert pilot.extra(DailyCard).line == "2 days in a row"


def test_progress_in_lessons_and_drills():
    pilot = returning("storage-1.json")
    pilot.device.store["progress"] = (SAMPLES / "progress-1.json").read_text()
    pilot.run(commands.GO, "learn")
    lessons, (mistakes, *drills) = pilot.view.panel
    assert [item.value for item in lessons if item.detail] == ["basics", "mine-count"]
    assert [item.detail.partition(" of ")[2] for item in drills] == [
        f"{tries} right, 0.9 s" for tries in range(1, 9)
    ]
    assert mistakes.detail == "1 position waiting"


def test_links():
    pilot = Pilot()
    pilot.follow(PINNED["links"]["board"])
    assert (pilot.view.title, pilot.view.stage) == ("Shared", Stage.FRESH)
    pilot.follow(PINNED["links"]["replay"])
    assert (pilot.view.mode, pilot.view.panel.is_playing) == ("replay", True)
    pilot.follow("#daily=2026-12-25")
    assert pilot.marked("start") == {PINNED["dailies"]["2026-12-25"]["start"]}
