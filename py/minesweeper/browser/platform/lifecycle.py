"""Tells the application what becomes of its page: turned, hidden, left, and come back to."""

from __future__ import annotations

from contextlib import ExitStack

import js

from minesweeper.app.core import App
from minesweeper.app.host import Screen
from minesweeper.app.start import come_back
from minesweeper.browser.board.viewport import Viewport
from minesweeper.browser.dom import listen


def current_screen(viewport: Viewport) -> Screen:
    return Screen(viewport.turning, js.matchMedia("(pointer: coarse)").matches, js.document.hidden)


def follow_page(owner: ExitStack, app: App, viewport: Viewport) -> None:
    def adapt(_: js.Event) -> None:
        app.adapt(app.screen._replace(turning=viewport.turning, is_hidden=js.document.hidden))

    def show(event: js.PageTransitionEvent) -> None:
        if event.persisted:
            come_back(app)

    listen(owner, js.window, "resize", adapt)
    listen(owner, js.document, "visibilitychange", adapt)
    # A page in the back/forward cache would keep its lock, and so its game from the next page.
    listen(owner, js.window, "pagehide", lambda _: app.tab.leave())
    listen(owner, js.window, "pageshow", show)
