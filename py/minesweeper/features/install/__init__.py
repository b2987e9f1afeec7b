"""The offer to install the game, made once to a player who has enjoyed it."""

from minesweeper.app import Command, Feature, hooks

INSTALL = Command[()]("install-game")

FEATURE = Feature(package=__name__, later={"offer": [hooks.AFTER_GAME, INSTALL]})
