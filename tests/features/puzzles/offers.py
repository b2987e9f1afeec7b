"""What a player could press on the pages of puzzles."""

from minesweeper.app import commands
from minesweeper.features import puzzles
from minesweeper.features.puzzles.pages import Contents, Overview
from minesweeper.features.puzzles.playing import PuzzleLink
from tests.app.offers import items


def offers(view):
    match view.sheet or view.panel:
        case Overview() as page:
            endless = [(puzzles.ENDLESS, ""), (puzzles.SHAPE, "knight"), (puzzles.DEPTH, "2")]
            return [*items([page.up_next, *page.half_done]), (puzzles.CHAPTER, "pairs"), *endless]
        case Contents() as page:
            return [(puzzles.PUZZLE, tile.code) for tile in page.tiles[:2]]
        case PuzzleLink():
            return [(commands.COPY, "link")]
    return []
