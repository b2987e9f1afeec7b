"""The statistics' part in tests/app/test_any_order.py."""

from minesweeper.app import commands
from minesweeper.features.stats import STATISTICS


def check_totals(tab):
    device = tab.device
    tab.run(commands.GO, "stats")
    for kind in sorted({game.kind for game in device.notebook.games.values()}):
        games, wins, streak, best = device.notebook.totals(kind, device.left())
        if kind not in dict(tab.view.panel.kinds):
            assert not games
            continue
        tab.run(STATISTICS, kind)
        count, rate, *streaks = (value for _, value in tab.view.panel.totals)
        assert [count, *streaks] == [str(games), str(streak), str(best)]
        assert rate == (f"{wins / games:.0%}" if games else "–")


AT_REST = [check_totals]
