"""The bot that is in the editor. A starter never changes: the first edit makes a draft of it."""

from minesweeper.features.python import drafts, words
from minesweeper.features.python.view import Choices
from minesweeper.play.saves import Store

_LAST_OPENED = "last-bot"


class OpenBot:
    def __init__(self, store: Store, starters: dict[str, str]) -> None:
        self._store, self._starters = store, starters
        self.name, self.source, self.edition = "", "", 0
        self.unsaved: dict[str, str] = {}
        """The drafts that storage would not take, which last as long as the page."""
        self._stored: str | None = None
        """This draft, as this tab last saw it in storage."""
        self.choose(store.read(_LAST_OPENED))

    @property
    def is_draft(self) -> bool:
        return self.name not in self._starters

    @property
    def choices(self) -> Choices:
        starters = [(name, words.starter(name)) for name in self._starters]
        own = {*drafts.names(self._store), *self.unsaved, self.name} - self._starters.keys()
        return Choices((*starters, *((name, name) for name in sorted(own))), self.name)

    def choose(self, name: str) -> None:
        """Or the first starter, if there is no such bot."""
        self._stored = drafts.read(self._store, name)
        source = (self._starters | self.unsaved).get(name, self._stored)
        if source is None:
            name, source = next(iter(self._starters.items()))
        self.edition += (name, source) != (self.name, self.source)
        self.source = source
        self._call_it(name)

    def edit(self, source: str) -> bool:
        """Whether it had to take a new name, because another tab has changed this draft."""
        clashes = self.is_draft and drafts.read(self._store, self.name) not in (self._stored, None)
        self.source = source
        self._save(self._free_name(self.name) if clashes or not self.is_draft else self.name)
        return clashes

    def add(self, name: str, source: str) -> None:
        if same := drafts.holding(self._store, source):
            self.choose(same)
        else:
            self.source, self.edition, self._stored = source, self.edition + 1, None
            self._save(self._free_name(name))

    def delete(self) -> None:
        drafts.remove(self._store, self.name)
        self.unsaved.pop(self.name, None)
        self.choose("")

    def _free_name(self, wanted: str) -> str:
        return drafts.free_name(self._store, wanted, self.unsaved)

    def _save(self, name: str) -> None:
        if drafts.write(self._store, name, self.source):
            self._stored = self.source
            self.unsaved.pop(name, None)
        else:
            self.unsaved[name] = self.source
        if name != self.name:
            self._call_it(name)

    def _call_it(self, name: str) -> None:
        self.name = name
        self._store.write(_LAST_OPENED, name)
