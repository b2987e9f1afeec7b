"""The statistics, which must be the same on two devices that have swapped backups."""

from minesweeper.app import commands
from minesweeper.features.stats import MORE_KINDS, STATISTICS
from minesweeper.records.record_text import from_text
from minesweeper.records.summary import kind_of
from tests.features.stats.reading import games_in


def shown(pilot):
    # A board played only as the daily has a chip of its own just while one of its games waits.
    games = list(map(from_text, pilot.device.database.shelves["games"].values()))
    only_daily = {*map(kind_of, games)} - {kind_of(game) for game in games if not game.day}
    found = {}
    pilot.run(commands.GO, "stats")
    pilot.run(MORE_KINDS)
    for kind, _ in pilot.view.panel.kinds:
        pilot.run(STATISTICS, kind)
        panel = pilot.view.panel
        if games_in(panel) != "0" and kind not in only_daily:
            found[kind] = panel.totals, panel.chart, panel.trend
    return found
