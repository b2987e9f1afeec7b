"""The tools for speed players: live figures, the pointer's path, and replay files."""

from minesweeper.app import hooks
from minesweeper.app.feature import Feature
from minesweeper.app.hook import Command

SAVE_REPLAY = Command[str]("save-replay")

FEATURE = Feature(
    package=__name__,
    later={"tools": [hooks.COMPANION, hooks.FIGURES]},
    last={"export": [SAVE_REPLAY]},
    wakes=lambda _, settings: settings.speed_tools,
)
