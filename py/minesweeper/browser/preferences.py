"""The settings in force. All the games on a page share them."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache

from minesweeper.browser.storage import storage
from minesweeper.play.settings import KEYS, Settings


class Preferences:
    def __init__(self) -> None:
        self.current = Settings()
        for key in KEYS:
            self.current = self.current.having(key, storage.read(key))
        self._listeners: list[Callable[[Settings], object]] = []

    def follow(self, owner: ExitStack, listener: Callable[[Settings], object]) -> None:
        """Call `listener` now and after each change."""
        self._listeners.append(listener)
        owner.callback(self._listeners.remove, listener)
        listener(self.current)

    def change(self, key: str, text: str) -> None:
        changed = self.current.having(key, text)
        if changed != self.current:
            self.current = changed
            # A key for each setting, so that two tabs never undo each other's choices.
            storage.write(key, changed.text(key))
            for listener in self._listeners:
                listener(changed)


@cache
def shared_preferences() -> Preferences:
    return Preferences()
