"""What a player could press or type in the statistics."""

from minesweeper.app import commands
from minesweeper.features.stats import MORE_GAMES, STATISTICS
from minesweeper.features.stats.page import StatisticsPanel


def offers(view):
    match view.sheet or view.panel:
        case StatisticsPanel() as panel:
            kinds = [(STATISTICS, kind) for kind, _ in panel.kinds]
            games = [(commands.WATCH_GAME, name) for name in panel.history.games]
            return kinds + games + [(MORE_GAMES,)] * panel.has_more
    return []
