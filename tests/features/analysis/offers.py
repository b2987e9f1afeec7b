"""What a player could press or type in the Solver."""

from minesweeper.app import commands
from minesweeper.features import analysis
from minesweeper.features.analysis.view import AnalysisPanel, MoreEdits, PositionText, StartPanel
from tests.app.offers import POSITIONS


def offers(view):
    match view.sheet or view.panel:
        case PositionText():
            ways = (analysis.DRAFT, analysis.TAKE_TEXT)
            return [(way, text) for way in ways for text in POSITIONS]
        case StartPanel(has_game):
            return [(analysis.PASTE,), (analysis.DRAW,), *[(analysis.ANALYSE,)] * has_game]
        case MoreEdits(has_game):
            ways = (analysis.PASTE, analysis.EDIT_TEXT, analysis.CLEAR, commands.SHARE)
            return [(way,) for way in ways] + [(analysis.ANALYSE,)] * has_game
        case AnalysisPanel() as panel:
            fields = (analysis.WIDTH, analysis.HEIGHT, analysis.MINE_COUNT)
            edits = [(field, text) for field in fields for text in ("3", "", "999")]
            edits += [(analysis.BRUSH, brush) for brush in ("1", "9")]
            answers = [(analysis.WHOLE_BOARD, answer) for answer in ("yes", "no")]
            return [
                *edits * panel.is_editing,
                *answers * bool(panel.answer.question),
                *[(analysis.ADD_COUNT,)] * panel.answer.wants_count,
            ]
    return []
