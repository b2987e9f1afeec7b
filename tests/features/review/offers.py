"""What a player could press or type in a replay."""

from minesweeper.features.review import GO_TO_STEP, SEEK, SPEED
from minesweeper.features.review.view import ReplayPanel
from tests.app.offers import items

VALUES = [(SPEED, ["0.5", "4"])]


def offers(view):
    match view.sheet or view.panel:
        case ReplayPanel() as panel:
            moments = [(GO_TO_STEP, str(each.step)) for each in panel.review.moments]
            others = [item for _, items in panel.review.lists for item in items]
            return [(SEEK, str(panel.steps // 2)), *moments, *items(others)]
    return []
