"""The statistics, which must be the same on two devices that have swapped backups."""

from minesweeper.app import commands
from minesweeper.features.stats import MORE_KINDS, STATISTICS
from tests.features.stats.reading import games_in


def shown(pilot):
    found = {}
    pilot.run(commands.GO, "stats")
    pilot.run(MORE_KINDS)
    for kind, _ in pilot.view.panel.kinds:
        pilot.run(STATISTICS, kind)
        panel = pilot.view.panel
        if games_in(panel) != "0":
            found[kind] = panel.totals, panel.chart, panel.trend
    return found
