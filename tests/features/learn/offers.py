"""What a player could press or type in the list of lessons and drills."""

from minesweeper.features.learn.page import LearnPanel
from tests.app.offers import items


def offers(view):
    match view.sheet or view.panel:
        case LearnPanel() as panel:
            return items([panel.up_next, *panel.lessons, *panel.drills])
    return []
