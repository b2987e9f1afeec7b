"""The player's bots, each under a key of its own, so that two tabs never undo each other's work."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count

from minesweeper.app import hooks
from minesweeper.app.core import App, handles
from minesweeper.features.python import words
from minesweeper.play.saves import Store

PREFIX = "bot."
LONGEST_SOURCE = 200_000


def names(store: Store) -> list[str]:
    return sorted(key.removeprefix(PREFIX) for key in store.keys_with(PREFIX))


def read(store: Store, name: str) -> str | None:
    return _source(stored) if (stored := store.read(PREFIX + name)) else None


def write(store: Store, name: str, source: str) -> bool:
    """As JSON, for a backup strips its settings, and an empty one counts as none."""
    return len(source) <= LONGEST_SOURCE and store.write(PREFIX + name, json.dumps(source))


def remove(store: Store, name: str) -> None:
    store.remove(PREFIX + name)


def free_name(store: Store, wanted: str, others: Iterable[str] = ()) -> str:
    """One that no draft has. Only a starter's begins like `1_`."""
    stem = re.sub(r"^\d_", "my_", re.sub(r"[^\w -]", "_", wanted.removesuffix(".py"))[:60])
    stem, taken = stem or "bot", {*names(store), *others}
    if f"{stem}.py" not in taken:
        return f"{stem}.py"
    stem = re.sub(r"_\d+$", "", stem)
    return next(name for n in count(2) if (name := f"{stem}_{n}.py") not in taken)


def holding(store: Store, source: str) -> str | None:
    return next((name for name in names(store) if read(store, name) == source), None)


@handles(hooks.BACK_UP_VALUES)
def _back_up(app: App) -> dict[str, str]:
    return {key: app.ports.store.read(key) for key in app.ports.store.keys_with(PREFIX)}


@handles(hooks.RESTORE_VALUES)
def _restore(app: App, values: Mapping[str, str]) -> dict[str, int]:
    """Add a backup's bots beside those here, and count those added and those with no room."""
    store = app.ports.store
    here = {read(store, name) for name in names(store)}
    added = refused = 0
    for key, stored in values.items():
        if key.startswith(PREFIX) and (source := _source(stored)) not in here:
            if write(store, free_name(store, key.removeprefix(PREFIX)), source):
                added += 1
            else:
                refused += 1
    return {"bots": added, "refused_bots": refused}


handles(hooks.WORD_RESTORED)(
    lambda _, counts: words.restored(counts.get("bots", 0), counts.get("refused_bots", 0))
)


def _source(stored: str) -> str:
    """What is damaged is shown as it was found, for its author to mend."""
    with suppress(ValueError, RecursionError):
        if isinstance(source := json.loads(stored), str):
            return source
    return stored
