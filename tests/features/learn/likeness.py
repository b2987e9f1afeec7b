"""The progress in lessons, which must be the same on two devices that have swapped backups."""

from minesweeper.app import commands


def shown(pilot):
    pilot.run(commands.GO, "learn")
    return pilot.view.panel
