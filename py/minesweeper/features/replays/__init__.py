"""The library: replays that were played somewhere else."""

from minesweeper.app import Command, Feature, commands, hooks

LIBRARY = Command[()]("collection")
FILTER = Command[str]("filter")
FIND = Command[str]("find")
TURN_PAGE = Command[str]("turn-page")
CLAIM = Command[str]("claim")
REMOVE = Command[str]("remove")
SAVE_CSV = Command[()]("save-csv")
STATISTICS_ADDRESS = "#stats"

FEATURE = Feature(
    package=__name__,
    last={"page": [LIBRARY, commands.READ_FILES, hooks.TAKE_FILE], "offer": [hooks.COMPANION]},
    wakes=lambda mode, _: mode.address == STATISTICS_ADDRESS,
    places={"#replays": LIBRARY},
)
