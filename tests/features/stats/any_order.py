"""The statistics' part in tests/app/test_any_order.py."""

from minesweeper.app import commands
from minesweeper.features.stats import STATISTICS
from tests.features.stats.reading import games_in


def check_totals(tab):
    device = tab.device
    tab.run(commands.GO, "stats")
    for kind in sorted({game.kind for game in device.notebook.games.values()}):
        games, wins, streak, best = device.notebook.totals(kind, device.left())
        tab.run(STATISTICS, kind)
        if (panel := tab.view.panel).kind != kind:
            assert not games
            continue
        _, (rate, _), run = panel.totals
        assert games_in(panel) == str(games)
        assert run == (str(streak), f"in a row, best\xa0{best}" if best > streak else "in a row")
        assert rate == (f"{wins / games:.0%}" if games else "–")


AT_REST = [check_totals]
