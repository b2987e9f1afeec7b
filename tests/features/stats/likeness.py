"""The statistics, which must be the same on two devices that have swapped backups."""

from minesweeper.app import commands
from minesweeper.features.stats import STATISTICS


def shown(pilot):
    found = {}
    pilot.run(commands.GO, "stats")
    for kind, _ in pilot.view.panel.kinds:
        pilot.run(STATISTICS, kind)
        panel = pilot.view.panel
        if dict(panel.totals)["Games"] != "0":
            found[kind] = panel.totals, panel.bests, panel.charts
    return found
