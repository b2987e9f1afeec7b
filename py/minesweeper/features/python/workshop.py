"""The port by which the Python place gets its files and its worker."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from minesweeper.app import App, GiveUp
from minesweeper.features.python import words


class Workshop(Protocol):
    """The Python place's files, which raise `OSError` if they cannot be had, and its worker."""

    async def open(self) -> dict[str, str]:
        """Fetch the editor, and return the starter bots by name."""

    async def sources(self) -> dict[str, str]:
        """Return the text of each of the game's modules, by path."""

    def start(self, hear: Callable[[object], object]) -> None:
        """Start a worker. `hear` gets whatever it sends, or None if it fails."""

    def send(self, text: str) -> None: ...
    def send_wheel(self, name: str, data: bytes) -> None: ...

    def end(self) -> None:
        """End the worker at once, whatever it is doing."""


async def fetched(app: App, files: Awaitable[dict[str, str]]) -> dict[str, str]:
    """Wait for some of the workshop's files, and give up if they cannot be had."""
    try:
        with app.waiting(words.opening()):
            return await files
    except OSError:
        raise GiveUp(words.not_downloaded()) from None
