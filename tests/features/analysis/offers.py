"""What a player could press or type in the Solver."""

from minesweeper.app import commands
from minesweeper.features.analysis import (
    BRUSH,
    DRAFT,
    HEIGHT,
    MINE_COUNT,
    TAKE_TEXT,
    WHOLE_BOARD,
    WIDTH,
)
from minesweeper.features.analysis.view import AnalysisPanel, PositionText
from tests.app.offers import POSITIONS


def offers(view):
    match view.sheet or view.panel:
        case PositionText():
            return [(way, text) for way in (DRAFT, TAKE_TEXT) for text in POSITIONS]
        case AnalysisPanel() as panel:
            fields = (WIDTH, HEIGHT, MINE_COUNT)
            typed = [(field, text) for field in fields for text in ("3", "", "999")]
            brushes = [(BRUSH, brush) for brush in ("why", "1", "9")]
            answers = [(WHOLE_BOARD, answer) for answer in ("yes", "no")]
            brushes += answers * bool(panel.question)
            return [*typed, *brushes, (commands.OPEN_FILE,), (commands.SHARE,)]
    return []
