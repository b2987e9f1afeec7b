"""What a player could press or type in the statistics."""

from minesweeper.app import commands
from minesweeper.features.stats import LIST_GAMES, MORE_GAMES, MORE_KINDS, STATISTICS
from minesweeper.features.stats.view import StatisticsPanel


def offers(view):
    match view.sheet or view.panel:
        case StatisticsPanel() as panel:
            kinds = [(STATISTICS, kind) for kind, _ in panel.kinds]
            games = [(commands.WATCH_GAME, name) for name in panel.history.games]
            orders = [(LIST_GAMES, order.value) for order in panel.orders]
            more = [(MORE_GAMES,)] * panel.has_more + [(MORE_KINDS,)] * panel.has_more_kinds
            return kinds + games + orders + more
    return []
