"""The offer to install the game, made once to a player who has enjoyed it."""

from typing import NamedTuple, Protocol

from minesweeper.app import Command, Feature, hooks

INSTALL = Command[()]("install-game")


class Installer(Protocol):
    """What the browser can do to install the game."""

    @property
    def has_prompt(self) -> bool: ...

    @property
    def is_ios(self) -> bool:
        """True where the player must do it by Share, and the installed game starts empty."""

    def prompt(self) -> None:
        """Let the browser ask. It does so only during a press, and `has_prompt` is false after."""


class HowToInstall(NamedTuple):
    is_ios: bool


FEATURE = Feature(package=__name__, later={"offer": [hooks.AFTER_GAME, INSTALL]})
