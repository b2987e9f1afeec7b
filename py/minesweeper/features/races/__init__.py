"""Racing the ghost of another game on the same board."""

from minesweeper.app import Command, Feature, hooks

RACE = Command[str]("race")
RACE_BEST = Command[()]("race-best")
CHALLENGE = Command[()]("challenge")
SIGN = Command[str]("sign")
NAME_KEY = "name"

FEATURE = Feature(
    package=__name__,
    later={"running": [hooks.COMPANION, hooks.AFTER_GAME]},
    last={
        "starting": [RACE, RACE_BEST, hooks.TAKE_CONTENT, hooks.GAME_ACTION],
        "challenging": [CHALLENGE, SIGN],
    },
    wakes=lambda mode, _: not mode.game or bool(mode.game.record.challenge),
    stored=[NAME_KEY],
)
