"""Backups, and pairs of devices that pass them to each other."""

import json

from minesweeper.app import commands
from minesweeper.records.backup import BackupWriter, Shelf
from tests.app.fakes import Device
from tests.app.likeness import likeness
from tests.app.pilot import Pilot
from tests.app.samples import SAMPLES
from tests.records.at_once import summarise


def carried_over():
    """A game that was begun on one device, and is taken up on another."""
    here, there = Pilot(), Pilot(Device(seed=2))
    here.play_on()
    there.open_file("a.jsonl", here.back_up())
    there.run(commands.MENU)
    there.choose(*there.view.sheet.waiting)
    assert there.picture == here.picture
    return here, there


def results(pilot):
    return [summarise(game).result for game in pilot.archived()]


def swap(here, there):
    ours, theirs = here.back_up(), there.back_up()
    here.open_file("b.jsonl", theirs)
    there.open_file("a.jsonl", ours)
    assert likeness(here) == likeness(there)


def chosen_backup():
    pilot = Pilot()
    pilot.run(commands.CHOOSE_BOARD, "9x9x10")
    pilot.run(commands.NO_GUESS, "simple")
    pilot.run(commands.SET, "theme", "dark")
    pilot.run(commands.LANGUAGE, "de")
    return pilot.back_up()


def long_backup(count=60, first=0, padding=100_000):
    """Each game is padded, so that a few of them fill many of the pieces that are read at once."""
    (text,) = json.loads((SAMPLES / "storage-2.json").read_text())["games"].values()
    writer, game = BackupWriter(), json.loads(text) | {"padding": "x" * padding}
    games = [json.dumps(game | {"id": f"{n:x}"}) for n in range(first, first + count)]
    lines = [writer.line(Shelf.FINISHED, text) for text in games]
    return writer.head({}) + b"".join(lines)
