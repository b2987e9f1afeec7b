"""Everything that the player has stored, out to one file and back in."""

from minesweeper.app import Async, Feature, Hook, commands, hooks

TELL_OF_CLOSED_TABS = Hook[Async[None]]()
LOG_PREFIX = "restoring."

FEATURE = Feature(
    package=__name__,
    at_start=["unfinished"],
    last={"writing": [commands.BACK_UP], "restoring": [hooks.TAKE_FILE, TELL_OF_CLOSED_TABS]},
    adapters=[],
)
