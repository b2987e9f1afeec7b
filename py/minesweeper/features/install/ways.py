"""The two ways to install: by the browser's prompt, or by hand as a sheet tells."""

from typing import NamedTuple, Protocol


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


class Banner(NamedTuple):
    is_the_offer: bool
    """True while the banner invites, and does not warn."""
