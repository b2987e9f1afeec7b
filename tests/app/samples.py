"""What earlier versions stored, and a player who comes back with it."""

import json
from pathlib import Path

from minesweeper.app import commands
from tests.app.fakes import Device
from tests.app.pilot import Pilot

SAMPLES = Path(__file__).parents[1] / "samples"
PINNED = json.loads((SAMPLES / "pinned.json").read_text())


def returning(sample):
    stored, device = json.loads((SAMPLES / sample).read_text()), Device()
    for key, text in stored.pop("localStorage").items():
        device.store[key.removeprefix("minesweeper.")] = text
    device.database.shelves |= stored
    return Pilot(device)


def from_backup():
    """Return a tab that has taken up the unfinished game of the backup of version 2."""
    pilot = Pilot()
    pilot.open_file("backup.jsonl", (SAMPLES / "backup-2.jsonl").read_bytes())
    pilot.run(commands.MENU)
    pilot.choose(*pilot.view.sheet.waiting)
    return pilot
