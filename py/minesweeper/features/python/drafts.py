"""The player's bots, each under a key of its own, so that two tabs never undo each other's work."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count

from minesweeper.app import App, handles, hooks
from minesweeper.features.python import words
from minesweeper.features.python.view import Choices
from minesweeper.play.saves import Store

LONGEST_SOURCE = 200_000
_PREFIX = "bot."
_LAST_OPENED = "last-bot"


class OpenBot:
    """The bot that is in the editor. A starter never changes: the first edit makes a draft."""

    def __init__(self, store: Store, starters: dict[str, str]) -> None:
        self._store, self._starters = store, starters
        self.name, self.source, self.edition = "", "", 0
        self._unsaved: dict[str, str] = {}
        """The drafts that the store would not take, which last as long as the page."""
        self._stored: str | None = None
        """This draft, as this tab last saw it in the store."""
        self.choose(store.read(_LAST_OPENED))

    @property
    def is_draft(self) -> bool:
        return self.name not in self._starters

    @property
    def is_saved(self) -> bool:
        return self.name not in self._unsaved

    @property
    def choices(self) -> Choices:
        starters = [(name, words.starter(name)) for name in self._starters]
        own = {*_names(self._store), *self._unsaved, self.name} - self._starters.keys()
        return Choices((*starters, *((name, name) for name in sorted(own))), self.name)

    def choose(self, name: str) -> None:
        """Open the bot of that name, or the first starter if there is none."""
        self._stored = _read(self._store, name)
        source = (self._starters | self._unsaved).get(name, self._stored)
        if source is None:
            name, source = next(iter(self._starters.items()))
        self.edition += (name, source) != (self.name, self.source)
        self.name, self.source = name, source
        self._store.write(_LAST_OPENED, name)

    def edit(self, source: str) -> bool:
        """Save new text, and say whether it took a new name because another tab had changed it."""
        clashes = self.is_draft and _read(self._store, self.name) not in (self._stored, None)
        if clashes or not self.is_draft:
            self._rename(self.name)
        self._save(source)
        return clashes

    def add(self, name: str, source: str) -> None:
        """Open `source` as a new draft, unless there is one with this very text."""
        if same := [each for each in _names(self._store) if _read(self._store, each) == source]:
            self.choose(same[0])
        else:
            self.edition, self._stored = self.edition + 1, None
            self._rename(name)
            self._save(source)

    def delete(self) -> None:
        self._store.remove(_PREFIX + self.name)
        self._unsaved.pop(self.name, None)
        self.choose("")

    def _rename(self, wanted: str) -> None:
        self.name = _free_name(self._store, wanted, self._unsaved)
        self._store.write(_LAST_OPENED, self.name)

    def _save(self, source: str) -> None:
        self.source = self._unsaved[self.name] = source
        if _write(self._store, self.name, source):
            self._stored = self._unsaved.pop(self.name)


def _names(store: Store) -> list[str]:
    return sorted(key.removeprefix(_PREFIX) for key in store.keys_with(_PREFIX))


def _read(store: Store, name: str) -> str | None:
    return _source(stored) if (stored := store.read(_PREFIX + name)) else None


def _write(store: Store, name: str, source: str) -> bool:
    # As JSON, for a backup strips its values, and an empty one counts as none.
    return len(source) <= LONGEST_SOURCE and store.write(_PREFIX + name, json.dumps(source))


def _free_name(store: Store, wanted: str, others: Iterable[str] = ()) -> str:
    """Return a name like `wanted` that no draft has. Only a starter's begins like `1_`."""
    stem = re.sub(r"^\d_", "my_", re.sub(r"[^\w -]", "_", wanted.removesuffix(".py"))[:60])
    stem, taken = stem or "bot", {*_names(store), *others}
    if f"{stem}.py" not in taken:
        return f"{stem}.py"
    stem = re.sub(r"_\d+$", "", stem)
    return next(name for n in count(2) if (name := f"{stem}_{n}.py") not in taken)


@handles(hooks.BACK_UP_VALUES)
def _back_up(app: App) -> dict[str, str]:
    return {key: app.ports.store.read(key) for key in app.ports.store.keys_with(_PREFIX)}


@handles(hooks.RESTORE_VALUES)
def _restore(app: App, values: Mapping[str, str]) -> dict[str, int]:
    """Add a backup's bots beside those here, and count those added and those with no room."""
    store = app.ports.store
    here = {_read(store, name) for name in _names(store)}
    added = refused = 0
    for key, stored in values.items():
        if key.startswith(_PREFIX) and (source := _source(stored)) not in here:
            if _write(store, _free_name(store, key.removeprefix(_PREFIX)), source):
                added += 1
            else:
                refused += 1
    return {"bots": added, "refused_bots": refused}


handles(hooks.WORD_RESTORED)(
    lambda _, counts: words.restored(counts.get("bots", 0), counts.get("refused_bots", 0))
)


def _source(stored: str) -> str:
    """Return a stored bot's text. One that is damaged comes as found, for its author to mend."""
    with suppress(ValueError, RecursionError):
        if isinstance(source := json.loads(stored), str):
            return source
    return stored
