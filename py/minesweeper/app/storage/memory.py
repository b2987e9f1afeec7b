"""Storage that lasts as long as the page, for a game that must leave the player's own alone."""

from collections.abc import Sequence
from typing import get_args

from minesweeper.app.ports import Changes, Shelf


class MemoryStore(dict[str, str]):
    def read(self, key: str) -> str:
        return self.get(key, "")

    def write(self, key: str, text: str) -> bool:
        self[key] = text
        return True

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def keys_with(self, prefix: str) -> list[str]:
        return [key for key in self if key.startswith(prefix)]


class MemoryDatabase:
    def __init__(self) -> None:
        self.shelves: dict[Shelf, dict[str, str]] = {shelf: {} for shelf in get_args(Shelf)}

    async def count(self, shelf: Shelf) -> int:
        return len((await self._open())[shelf])

    async def keys(self, shelf: Shelf) -> list[str]:
        return sorted((await self._open())[shelf])

    async def read(self, shelf: Shelf, keys: Sequence[str]) -> list[str | None]:
        return list(map((await self._open())[shelf].get, keys))

    async def lines(self, shelf: Shelf) -> list[str]:
        return [text for _, text in sorted((await self._open())[shelf].items())]

    async def write(self, changes: Changes) -> None:
        shelves = await self._open()
        for shelf, texts in changes.items():
            merged = {**shelves[shelf], **texts}
            shelves[shelf] = {key: text for key, text in merged.items() if text is not None}

    async def _open(self) -> dict[Shelf, dict[str, str]]:
        """Return the shelves. Every request waits for this, as it would for a real database."""
        return self.shelves
