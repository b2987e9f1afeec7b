"""Carries the progress in puzzles into backups, and merges that of another device."""

from collections.abc import Mapping
from typing import TypeVar

from minesweeper.app import App, handles, hooks
from minesweeper.features.puzzles import words
from minesweeper.features.puzzles.attempt import Attempt
from minesweeper.features.puzzles.pace import Pace
from minesweeper.features.puzzles.progress import PACE_KEY, PREFIX, Progress, read

_COUNTED_AS = "puzzles"
_Value = TypeVar("_Value", Attempt, Pace)

handles(hooks.WORD_RESTORED)(lambda _, counts: words.restored(counts.get(_COUNTED_AS, 0)))


@handles(hooks.BACK_UP_VALUES)
def _back_up(app: App) -> dict[str, str]:
    store = app.ports.store
    return {key: store.read(key) for key in sorted(store.keys_with(PREFIX))}


@handles(hooks.RESTORE_VALUES)
def _restore(app: App, values: Mapping[str, str]) -> dict[str, int]:
    if PACE_KEY in values:
        _take(app, Pace, PACE_KEY, values[PACE_KEY])
    keys = [key for key in values if key.startswith(PREFIX) and key != PACE_KEY]
    changed = sum(_take(app, Attempt, key, values[key]) for key in keys)
    return {_COUNTED_AS: changed} if changed else {}


def _take(app: App, kind: type[_Value], key: str, text: str) -> bool:
    """Merge one value in, and say whether it brought anything."""
    progress, store = app.the(Progress), app.ports.store
    try:
        value = read(kind, text)
    except ValueError:  # It is carried along as it is, where that replaces nothing.
        if not store.read(key):
            store.write(key, text)
        return False
    return progress.get(kind, key) != progress.merge(key, value)
