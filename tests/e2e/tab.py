"""Lets many tests use one page in turn, since Python takes seconds to start.

Between tests the element leaves the page, which takes its whole game down, and all that was stored
is wiped. It then comes back to the same interpreter, and starts as on a first visit.
"""

import json

from tests.e2e.pages import restart_seed
from tests.e2e.player import Player
from tests.e2e.stored import WRITE

_TAKE_OUT = """() => {
  window.shelved = { game: document.querySelector("mine-sweeper"), gap: new Comment() };
  shelved.game.replaceWith(shelved.gap);
}"""
_WIPE = """async url => {
  for (const { name } of await indexedDB.databases())
    await new Promise(done => indexedDB.deleteDatabase(name).onsuccess = done);
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, "", url);
  scrollTo(0, 0);
}"""
_PUT_BACK = "() => shelved.gap.replaceWith(shelved.game)"


class Tab:
    def __init__(self, page, url):
        self.page, self._url = page, url
        self._player = Player(page).visit(url)
        self._session = page.context.new_cdp_session(page)
        self.end_visit()

    def begin_visit(self, storage=None, address=""):
        """Return a `Player` whose browser holds nothing but `storage`, in stored.py's form."""
        self.page.mouse.move(0, 0)
        self.page.evaluate(_WIPE, self._url + address)
        self._session.send("Page.resetNavigationHistory")
        restart_seed(self.page)
        if storage:
            self.page.evaluate(WRITE, json.dumps(storage))
        self.page.evaluate(_PUT_BACK)
        return self._player.ready()

    def end_visit(self):
        self.page.evaluate(_TAKE_OUT)
