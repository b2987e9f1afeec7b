"""How far each backup has got. It is kept in the store, where it outlives a killed tab."""

import json
from contextlib import suppress
from typing import NamedTuple

from minesweeper.features.backups import LOG_PREFIX
from minesweeper.play.saves import Store


class Restore(NamedTuple):
    file: str
    done: int = 0
    """How many of its games and replays have been merged in."""
    total: int = 0
    is_whole: bool = False
    counts: tuple[tuple[str, int], ...] = ()
    """What became of them, by the outcomes that `words.imported` words."""
    problem: str = ""
    """The sentence that says what stopped it."""


def write(store: Store, seat: str, restores: list[Restore]) -> None:
    store.write(LOG_PREFIX + seat, json.dumps([restore._asdict() for restore in restores]))


def seats(store: Store) -> list[str]:
    return [key.removeprefix(LOG_PREFIX) for key in store.keys_with(LOG_PREFIX)]


def remove(store: Store, seat: str) -> None:
    store.remove(LOG_PREFIX + seat)


def read(store: Store, seat: str) -> list[Restore]:
    """Return what that seat wrote last, or nothing if it is damaged."""
    with suppress(ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return [
            Restore(
                *(str(each["file"]), int(each["done"]), int(each["total"]), bool(each["is_whole"])),
                tuple((str(outcome), int(count)) for outcome, count in each["counts"]),
                str(each["problem"]),
            )
            for each in json.loads(store.read(LOG_PREFIX + seat))
        ]
    return []
