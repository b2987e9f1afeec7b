"""Keeps the attempts and the pace, each under a key of its own, so that damage stays small."""

from contextlib import suppress
from enum import StrEnum
from typing import TypeVar

from minesweeper.app import App
from minesweeper.features.puzzles.attempt import Attempt
from minesweeper.features.puzzles.pace import Pace
from minesweeper.records import NewerVersionError

PREFIX = "puzzle."
PACE_KEY = f"{PREFIX}pace"
_VERSION = 1
_Value = TypeVar("_Value", Attempt, Pace)


class Source(StrEnum):
    """Where a puzzle came from. Each has attempts of its own."""

    COURSE = "course"
    ENDLESS = "endless"
    LINK = "link"
    POSED = "posed"
    """The page around the game asks for it."""

    def key(self, code: str = "") -> str:
        return f"{PREFIX}{self}.{code}"


def read(kind: type[_Value], text: str) -> _Value:
    """Return the value of a stored text, or raise `ValueError`, which may be for its version."""
    version, _, rest = text.partition(" ")
    if version.isdecimal() and int(version) > _VERSION:
        raise NewerVersionError
    if version != str(_VERSION):
        raise ValueError(text)
    return kind.read(rest)


class Progress:
    """Reads afresh each time, for another tab may have been at work."""

    def __init__(self, app: App) -> None:
        self._app, self._store = app, app.ports.store
        self._unsaved: dict[str, str] = {}
        """What could not be stored, or must not replace a newer version. It lasts for the visit."""

    def get(self, kind: type[_Value], key: str) -> _Value:
        value = kind()
        for text in filter(None, [self._store.read(key), self._unsaved.get(key)]):
            with suppress(ValueError):
                value = value.merged(read(kind, text))
        return value

    def attempts(self, source: Source) -> dict[str, Attempt]:
        """Return the attempt at each puzzle from this source, by its code."""
        start = source.key()
        keys = sorted({*self._store.keys_with(start), *self._unsaved})
        return {key[len(start) :]: self.get(Attempt, key) for key in keys if key.startswith(start)}

    @property
    def pace(self) -> Pace:
        return self.get(Pace, PACE_KEY)

    def change(self, key: str, value: _Value) -> _Value:
        """Store a change to what `get` gave, and return it as stored."""
        # Later than what it replaces, even if another device's clock was ahead.
        date_ms = max(self._app.ports.clock.date_ms(), value.date_ms + 1)
        return self.merge(key, value._replace(date_ms=date_ms))

    def merge(self, key: str, value: _Value) -> _Value:
        """Store `value` together with what is there, and return the outcome."""
        value = value.merged(self.get(type(value), key))
        text = f"{_VERSION} {value.text}"
        if self._make_room(type(value), key) and self._write(key, text):
            self._unsaved.pop(key, None)
        else:
            self._unsaved[key] = text
        return value

    def _make_room(self, kind: type[_Value], key: str) -> bool:
        """Set any damaged text aside, and say whether the key may be written."""
        try:
            if text := self._store.read(key):
                read(kind, text)
        except NewerVersionError:
            return False
        except ValueError:
            self._app.saver.report_damage()
            return self._write(f"damaged.{key}.{self._app.ports.clock.date_ms()}", text)
        return True

    def _write(self, key: str, text: str) -> bool:
        if not (is_written := self._store.write(key, text)):
            self._app.saver.report_refusal()
        return is_written
