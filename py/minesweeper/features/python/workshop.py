"""The port by which the Python place gets its files and its worker."""

from collections.abc import Callable
from typing import Protocol


class Workshop(Protocol):
    """The Python place's files, which raise `OSError` if they cannot be had, and its worker."""

    async def open(self) -> dict[str, str]:
        """Fetches the editor, and gives the starter bots by name."""

    async def sources(self) -> dict[str, str]:
        """The game's modules, by path."""

    def start(self, hear: Callable[[object], object]) -> None:
        """`hear` gets whatever the new worker sends, or None if it fails."""

    def send(self, text: str) -> None: ...
    def send_wheel(self, name: str, data: bytes) -> None: ...

    def end(self) -> None:
        """At once, whatever the worker is doing."""
