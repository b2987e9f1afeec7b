"""What a player could press or type in the Python place."""

from minesweeper.features.python import CHOOSE_MODULE, EDIT_BOT, LOST_GAME, READ_SOURCE, SCORE_BOT
from minesweeper.features.python.view import BotPanel, SourcePanel


def offers(view):
    match view.sheet or view.panel:
        case BotPanel() as panel:
            # Not Score, which would take longer than all the rest.
            buttons = {*panel.usable, *panel.report.offers, READ_SOURCE}
            buttons -= {SCORE_BOT, LOST_GAME}
            lists = [
                (way, each.options[-1][0]) for way, each in panel.choices.items() if each.options
            ]
            return (
                [(way,) for way in sorted(buttons, key=lambda way: way.name)]
                + lists
                + [(EDIT_BOT, "")]
            )
        case SourcePanel() as panel:
            return [(CHOOSE_MODULE, panel.modules.options[-1][0])]
    return []
