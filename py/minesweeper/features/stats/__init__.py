"""The statistics: is the player getting better, and what should they practise?"""

from minesweeper.app import Command, Feature

STATISTICS = Command[str]("statistics")
MORE_KINDS = Command[()]("more-kinds")
LIST_GAMES = Command[str]("list-games")
MORE_GAMES = Command[()]("more-games")

FEATURE = Feature(package=__name__, last={"page": [STATISTICS]}, places={"#stats": STATISTICS})
