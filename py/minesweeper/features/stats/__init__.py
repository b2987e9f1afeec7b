"""The statistics of each kind of game."""

from minesweeper.app import Command, Feature

STATISTICS = Command[str]("statistics")
MORE_GAMES = Command[()]("more-games")

FEATURE = Feature(package=__name__, last={"page": [STATISTICS]}, places={"#stats": STATISTICS})
