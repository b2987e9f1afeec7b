"""What the first release stored opens whole. Its own code wrote the samples."""

from minesweeper.app import commands
from minesweeper.play.round import Stage
from tests.app.pilot import Pilot
from tests.app.samples import PINNED, SAMPLES, returning

UNFINISHED = "01F? 0111 0000 0000"


def history(pilot):
    pilot.run(commands.GO, "stats")
    pilot.run(commands.SET, "speed-tools", "on")
    return [(row.title, row.facts[-1]) for row in pilot.view.panel.history.rows]


def check_finished_games(pilot):
    assert history(pilot) == [
        *(("Won in 0.248 s", "practice, no flags"), ("Lost after 0.199 s", "shared"))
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
    added = "Added 3 games. 1 is unfinished, and waits in the menu."
    assert pilot.note == f"{added} 1 setting now follows the backup."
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
    assert pilot.view.notice is None


def test_links():
    pilot = Pilot()
    pilot.follow(PINNED["links"]["board"])
    assert (pilot.view.title, pilot.view.stage) == ("Shared", Stage.FRESH)
    pilot.follow(PINNED["links"]["replay"])
    assert (pilot.view.mode, pilot.view.panel.is_playing) == ("replay", True)
