"""The Python half of `<mine-sweeper>`; web/mine-sweeper.js calls `mount`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from random import Random

import js

from minesweeper.app.boards import follow_preset
from minesweeper.app.core import App, Host
from minesweeper.app.ports import Ports
from minesweeper.browser.dom import find, on_attribute
from minesweeper.browser.input.activation import Activation
from minesweeper.browser.input.controls import Controls
from minesweeper.browser.input.drops import Drops
from minesweeper.browser.input.early import Held, play_early_input
from minesweeper.browser.input.keys import Keys
from minesweeper.browser.input.mouse import MouseInput
from minesweeper.browser.input.touch import TouchInput
from minesweeper.browser.input.zoom import PanZoom
from minesweeper.browser.loading import Build, LaterPack
from minesweeper.browser.page import Page
from minesweeper.browser.platform.clock import BrowserClock
from minesweeper.browser.platform.database import IndexedDatabase
from minesweeper.browser.platform.device import BrowserDevice
from minesweeper.browser.platform.lifecycle import current_screen, follow_page
from minesweeper.browser.platform.locks import WebLocks
from minesweeper.browser.platform.offline import keep_offline
from minesweeper.browser.platform.solver import BrowserSolver
from minesweeper.browser.platform.storage import WebStorage


async def mount(
    host: js.Element,
    build: Build,
    end_sketch: Callable[[], Awaitable[Held]],
    removal: js.AbortSignal,
) -> ExitStack:
    """Start a game in the host's shadow root. Closing the result takes all of it down.

    `removal` is aborted if the element leaves the page, which it may while this waits.
    """
    root = host.shadowRoot
    with ExitStack() as owner:
        app = App(_ports(owner, build), Host(_place(host), host.getAttribute("preset") or ""))
        owner.callback(app.close)
        await app.seat.restore(app.table)
        held = await end_sketch()
        if removal.aborted:
            return ExitStack()
        page = Page(owner, root, app)
        app.begin(page.show, current_screen(page.board.viewport))
        follow_page(owner, app, page.board.viewport)
        mouse = MouseInput(owner, app, page.board)
        controls = Controls(owner, root, app, page.board, PanZoom(owner, root, app, page.board))
        Keys(owner, root, app, page.board, mouse, controls)
        TouchInput(owner, root, app, page.board)
        Activation(owner, app, page.board)
        Drops(owner, host, app)
        with page.audio.muted():  # The moment for its sound has passed.
            play_early_input(app, held)
        on_attribute(
            owner, host, "preset", lambda: follow_preset(app, host.getAttribute("preset") or "")
        )
        if worker_url := host.getAttribute("service-worker"):
            keep_offline(owner, worker_url, build, find(root, ".offline"))
        owner.callback(app.close)  # Also first, so that nothing is shown on what is taken down.
        return owner.pop_all()


def _ports(owner: ExitStack, build: Build) -> Ports:
    clock = BrowserClock(owner)
    return Ports(
        clock=clock,
        store=WebStorage("localStorage"),
        tab_store=WebStorage("sessionStorage"),
        database=IndexedDatabase(),
        locks=WebLocks(),
        solver=BrowserSolver(owner, build, clock),
        download=LaterPack(build),
        device=BrowserDevice(owner),
        random=Random(),
    )


def _place(host: js.Element) -> str:
    siblings = list(js.document.querySelectorAll(host.localName))
    index = siblings.index(host) if host in siblings else 0
    return f"{host.getAttribute('preset') or ''}#{host.id or index}"
