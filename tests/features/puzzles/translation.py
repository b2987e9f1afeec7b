"""The puzzles' part in the tour that looks for untranslated text."""

from minesweeper.app import commands
from minesweeper.features import puzzles
from tests.features.puzzles.solving import SMALL, course_link, solve

NOT_PROSE = [
    ("Menu", {"progress"}),
    ("Pace", {"shape"}),
    ("Contents", {"chapter", "up_next"}),
    ("Tile", {"code"}),
]


def tour(tourist):
    tourist.follow(SMALL)
    tourist.press(*"hhh")
    for link in ("#puzzle=none", "#puzzles", course_link()):
        tourist.follow(link)
    tourist.look_around()
    solve(tourist, slips=1)
    tourist.run(puzzles.AGAIN)
    tourist.run(puzzles.ENDLESS, "")
    solve(tourist)
    tourist.run(commands.CLOSE)
