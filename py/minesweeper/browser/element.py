"""The Python half of `<mine-sweeper>`; web/mine-sweeper.js calls `mount`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from importlib import import_module
from random import Random

import js

from minesweeper import features
from minesweeper.app import start
from minesweeper.app.host import Host
from minesweeper.app.playing.boards import follow_host
from minesweeper.app.ports import Ports, Provider
from minesweeper.browser.dom import on_attributes
from minesweeper.browser.input.activation import Activation
from minesweeper.browser.input.controls import Controls
from minesweeper.browser.input.drops import Drops
from minesweeper.browser.input.early import Held, play_early_input
from minesweeper.browser.input.keys import Keys
from minesweeper.browser.input.mouse import MouseInput
from minesweeper.browser.input.presses import Presses
from minesweeper.browser.input.touch import TouchInput
from minesweeper.browser.input.zoom import PanZoom
from minesweeper.browser.loading import Build, Remainder, add_pack
from minesweeper.browser.page import Page
from minesweeper.browser.platform.address import OwnAddress, follow_links
from minesweeper.browser.platform.clock import BrowserClock
from minesweeper.browser.platform.database import IndexedDatabase
from minesweeper.browser.platform.device import BrowserDevice
from minesweeper.browser.platform.languages import BrowserLanguages, Chosen
from minesweeper.browser.platform.lifecycle import current_screen, follow_page
from minesweeper.browser.platform.locks import WebLocks
from minesweeper.browser.platform.offline import keep_offline
from minesweeper.browser.platform.recursion import read_json_in_python
from minesweeper.browser.platform.solver import BrowserSolver
from minesweeper.browser.platform.storage import WebStorage

_ATTRIBUTES = ["preset", "no-guess", "theme", "board", "lesson", "controls"]

# At once, for the build finds what belongs in the first download by importing this module.
_FEATURES = features.load()
for _feature in _FEATURES.all:
    for _module in _feature.modules(_feature.adapters_at_start):
        import_module(_module)


async def mount(
    host: js.Element,
    build: Build,
    end_sketch: Callable[[], Awaitable[Held]],
    removal: js.AbortSignal,
    language: Chosen,
) -> ExitStack:
    """Start a game in the host's shadow root. Closing the result takes all of it down.

    `removal` is aborted if the element leaves the page, which it may while this waits.
    """
    read_json_in_python()
    root = host.shadowRoot
    with ExitStack() as owner:
        languages = BrowserLanguages(language)
        await languages.begin()
        page: Page
        ports = _ports(owner, build, languages, lambda port: page.surface.provide(port))
        app = start.make_app(ports, _read_attributes(host), _FEATURES)
        owner.callback(app.close)
        await start.lay_table(app)
        held = await end_sketch()
        if removal.aborted:
            return ExitStack()
        address = OwnAddress(owner, host, app) if host.hasAttribute("full-page") else None
        page = Page(owner, root, app, address, build, language)
        start.begin(app, page.show, current_screen(page.board.viewport))
        follow_page(owner, app, page.board.viewport)
        mouse = MouseInput(owner, app, page.board, page.things)
        touch = TouchInput(owner, root, app, page.board, Presses(owner, root, page.things))
        zoom = PanZoom(owner, root, app, page.board, touch)
        controls = Controls(owner, root, app, page.board, zoom)
        Keys(owner, root, app, page.board, mouse, controls)
        Activation(owner, app, page.board, mouse)
        Drops(owner, host, app)
        address.begin() if address else follow_links(owner, host, app)
        with page.audio.muted():  # The moment for its sound has passed.
            play_early_input(app, held)
        on_attributes(
            owner, host, _ATTRIBUTES, lambda: follow_host(app, _read_attributes(host), app.host)
        )
        if worker_url := host.getAttribute("service-worker"):
            keep_offline(owner, worker_url, build, root, language.code, app=app)
        owner.callback(app.close)  # Also first, so that nothing is shown on what is taken down.
        return owner.pop_all()


def import_all(pack_path: str) -> None:
    """Import all that the manifests name, for a snapshot that leaves next to nothing to load."""
    with open(pack_path, "rb") as file:  # noqa: PTH123, for pathlib is not in the packs.
        add_pack(file.read())
    import_module("minesweeper.browser.platform.worker")
    for feature in _FEATURES.all:
        for module in feature.modules([*feature.later, *feature.last, *feature.adapters]):
            import_module(module)


def _ports(owner: ExitStack, build: Build, languages: BrowserLanguages, provide: Provider) -> Ports:
    clock = BrowserClock(owner, languages.chosen.region)
    return Ports(
        clock=clock,
        store=WebStorage("localStorage"),
        tab_store=WebStorage("sessionStorage"),
        database=IndexedDatabase(),
        locks=WebLocks(),
        solver=BrowserSolver(clock),
        download=Remainder(build, languages),
        device=BrowserDevice(owner),
        random=Random(),
        provide=provide,
        languages=languages,
    )


def _read_attributes(host: js.Element) -> Host:
    preset, no_guess, theme, board, lesson, controls = (
        host.getAttribute(name) or "" for name in _ATTRIBUTES
    )
    siblings = list(js.document.querySelectorAll(host.localName))
    index = siblings.index(host) if host in siblings else 0
    place = f"{preset}{board[-16:]}{lesson}#{host.id or index}"  # web/sketch.js makes the same.
    no_guess = no_guess or ("any" if host.hasAttribute("no-guess") else "")
    return Host(
        place, preset, no_guess, theme, board, lesson, controls, host.hasAttribute("full-page")
    )
