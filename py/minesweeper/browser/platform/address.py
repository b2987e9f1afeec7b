"""The page's address. A game that is the whole page keeps it, and its history, in step."""

from __future__ import annotations

from contextlib import ExitStack

import js

from minesweeper.app.commands import Command
from minesweeper.app.core import App
from minesweeper.app.places import is_link, is_ours
from minesweeper.app.view import Place, View
from minesweeper.browser.dom import js_object, listen
from minesweeper.wording import labels

_FOLLOWED = "followed-link"


class OwnAddress:
    """Each entry in the history holds its place, so that one such as `#rules` has one too."""

    def __init__(self, owner: ExitStack, host: js.Element, app: App) -> None:
        self._host, self._app = host, app
        self._plain_title = js.document.title
        self._shown: tuple[str, str] | None = None
        self._is_arriving = False
        """A link or a first place is being opened, and takes the entry that brought it."""
        listen(owner, js.window, "popstate", lambda _: self._follow())

    def begin(self) -> None:
        if is_ours(js.location.hash):
            self._follow()
        else:
            self._rewrite(js.location.hash or self._app.mode.address)

    def show(self, view: View) -> None:
        last, self._shown = self._shown, (view.address, view.title)
        if last == self._shown:
            return
        is_plain = view.place is Place.PLAY and not view.address
        js.document.title = self._plain_title if is_plain else labels.page_title(view.title)
        if last and view.address != last[0]:
            if self._is_arriving:
                self._rewrite(view.address)
            elif view.address != js.history.state:
                js.history.pushState(view.address, "", _page() + view.address)
            self._is_arriving = False

    def _follow(self) -> None:
        fragment, place = js.location.hash, js.history.state
        if isinstance(place, str):
            self._app.run(Command.ADDRESS, place)
        elif is_ours(fragment) or not fragment:
            # A board, replay or position is used up, so that a reload does not open it again.
            is_used_up = fragment.startswith(("#board=", "#replay=", "#position="))
            self._rewrite(self._app.mode.address if is_used_up else fragment, is_place=True)
            self._is_arriving = is_used_up
            self._app.run(Command.ADDRESS, fragment)
            self._host.scrollIntoView(js_object(block="start", behavior="instant"))
        else:
            self._rewrite(fragment)

    def _rewrite(self, fragment: str, *, is_place: bool = False) -> None:
        place = fragment if is_place else self._app.mode.address
        js.history.replaceState(place, "", _page() + fragment)


def follow_links(owner: ExitStack, host: js.Element, app: App) -> None:
    """For a guest on someone's page, who leaves its address alone. The first game takes them."""

    def follow(*, again: bool) -> None:
        fragment, store = js.location.hash, app.ports.tab_store
        full = f"{host.localName}:not([controls=minimal], [controls=none])"
        find = js.document.querySelector
        is_first = host == (find(f"{full}:not([board], [lesson])") or find(full))
        # By its start and its length: a replay's link can be too long to store.
        mark = f"{len(fragment)}{fragment[:200]}"
        if is_first and is_link(fragment) and (again or store.read(_FOLLOWED) != mark):
            store.write(_FOLLOWED, mark)
            app.run(Command.ADDRESS, fragment)
            host.scrollIntoView(js_object(block="nearest", behavior="instant"))

    listen(owner, js.window, "hashchange", lambda _: follow(again=True))
    follow(again=False)


def _page() -> str:
    return js.location.href.partition("#")[0]
