"""The progress in puzzles, which must be the same on two devices that have swapped backups."""

from minesweeper.app import commands


def shown(pilot):
    pilot.run(commands.GO, "puzzles")
    return pilot.view.panel
