"""Backups at and past the limits, which are made small here."""

from pathlib import Path

import pytest

from minesweeper.app import commands
from minesweeper.records import backup
from tests.app.fakes import Device, File
from tests.app.likeness import likeness
from tests.app.pilot import Pilot
from tests.app.samples import SAMPLES
from tests.features.backups.devices import long_backup

LIMITS = f"{backup.MAX_BACKUP_BYTES // 10**6} MB and {backup.MAX_BACKUP_GAMES:,} games"


class Counted(File):
    reads = 0

    async def read(self, start, stop):
        self.reads += 1
        return await super().read(start, stop)


def test_the_docs_state_the_limits():
    assert LIMITS in (Path(__file__).parents[3] / "docs/players/files.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("size", "games"), [(backup.MAX_BACKUP_BYTES + 1, 60), (0, backup.MAX_BACKUP_GAMES + 1)]
)
def test_a_file_past_a_limit_is_refused_by_its_start(size, games):
    file = Counted("a.jsonl", long_backup().replace(b'"lines": 60', b'"lines": %d' % games))
    pilot, file.size = Pilot(), size or file.size
    pilot.run(commands.READ_FILE, file)
    assert (LIMITS in pilot.note, file.reads <= 2, pilot.archived()) == (True, True, [])


@pytest.fixture(params=["games", "bytes"])
def shrink(request, monkeypatch):
    """Make a file hold only a few of the games of `well_used`."""

    def shrink():
        if request.param == "games":
            monkeypatch.setattr(backup, "MAX_BACKUP_GAMES", 5)
        else:
            monkeypatch.setattr(backup, "MAX_FILE_BYTES", 6000)
            monkeypatch.setattr(backup, "MAX_BACKUP_BYTES", 20_000)

    return shrink


def well_used():
    pilot = Pilot()
    pilot.run(commands.SET, "theme", "dark")
    pilot.open_file("a.jsonl", long_backup(12, padding=2000))
    pilot.open_file("b.jsonl", (SAMPLES / "backup-2-race-and-marks.jsonl").read_bytes())
    return pilot


def assert_hold_all(parts, pilot, whole):
    other = Pilot(Device(seed=2))
    for part in reversed(parts):
        other.open_file("part.jsonl", part)
        assert other.note.removeprefix("No new games. ").startswith("Added")
    assert likeness(other) == likeness(pilot)
    lines = [line for part in parts for line in part.splitlines()[1:]]
    assert (len(parts) > 2, sorted(lines)) == (True, sorted(whole.splitlines()[1:]))


def test_games_that_do_not_fit_one_file_are_saved_in_parts(shrink):
    pilot = well_used()
    whole = pilot.back_up()
    shrink()
    parts = [pilot.back_up()]
    while notice := pilot.view.notice:
        assert (notice.offers_backup, notice.text[:13]) == (True, f"Saved part {len(parts)}.")
        parts.append(pilot.back_up())
    assert pilot.device.downloads[-1][0] == f"minesweeper-2026-12-26-part-{len(parts)}.jsonl"
    assert pilot.note.startswith(f"Saved part {len(parts)}, the last. Restore all the parts")
    assert_hold_all(parts, pilot, whole)


def test_games_that_end_between_two_parts_are_in_a_later_one(shrink):
    pilot, other = well_used(), Pilot(Device(seed=2))
    shrink()
    parts = [pilot.back_up()]
    while pilot.view.notice:
        pilot.press("n")
        pilot.lose()
        pilot.wait(1000)
        parts.append(pilot.back_up())
    for part in parts:
        other.open_file("part.jsonl", part)
    assert len(parts) > 2
    assert other.device.database.shelves["games"] == pilot.device.database.shelves["games"]


def test_a_backup_whose_next_part_was_declined_starts_afresh(shrink):
    pilot = well_used()
    shrink()
    first = pilot.back_up()
    pilot.app.show_notice(None)
    assert pilot.back_up() == first


def test_the_progress_is_the_share_of_the_games_that_are_in():
    pilot, seen = Pilot(), set()
    pilot.solver.delay_ms = 10
    pilot.open_file("a.jsonl", long_backup(1000, padding=0))
    while (note := pilot.view.note) and note.is_waiting:
        if note.text.startswith("Adding") and note.progress:
            seen.add((note.progress, len(pilot.device.database.shelves["games"])))
        pilot.wait(5)
    assert seen == {(0.2, 200), (0.4, 400), (0.6, 600), (0.8, 800)}
