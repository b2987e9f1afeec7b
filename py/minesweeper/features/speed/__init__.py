"""The tools for speed players: live figures, the pointer's path, and replay files."""

from minesweeper.app import Command, Feature, hooks

SAVE_REPLAY = Command[str]("save-replay")

FEATURE = Feature(
    package=__name__,
    later={"tools": [hooks.COMPANION, hooks.FIGURES]},
    last={"export": [SAVE_REPLAY]},
    wakes=lambda _, settings: settings.speed_tools,
)
