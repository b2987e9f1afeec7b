"""The library's list, which must be the same on two devices that have swapped backups."""

from minesweeper.features.replays import FIND, LIBRARY


def shown(pilot):
    pilot.run(LIBRARY)
    pilot.run(FIND, "")
    return pilot.view.panel.table
