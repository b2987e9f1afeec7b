"""The statistics of each kind of game."""

from minesweeper.app.feature import Feature
from minesweeper.app.hook import Command

STATISTICS = Command[str]("statistics")
MORE_GAMES = Command[()]("more-games")

FEATURE = Feature(package=__name__, last={"page": [STATISTICS]}, places={"#stats": STATISTICS})
