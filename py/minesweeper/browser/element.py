"""The Python half of `<mine-sweeper>`; web/mine-sweeper.js calls `mount`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from importlib import import_module
from random import Random

import js

from minesweeper import features
from minesweeper.app import start
from minesweeper.app.host import Host, Screen
from minesweeper.app.playing.boards import follow_host
from minesweeper.app.ports import Ports
from minesweeper.browser.board.viewport import Viewport
from minesweeper.browser.dom import SetAttributes, js_object, listen, owned_proxy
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
from minesweeper.browser.platform.address import OwnAddress
from minesweeper.browser.platform.audio import Audio
from minesweeper.browser.platform.clock import BrowserClock
from minesweeper.browser.platform.database import IndexedDatabase
from minesweeper.browser.platform.device import BrowserDevice
from minesweeper.browser.platform.guest import Guest
from minesweeper.browser.platform.languages import BrowserLanguages, Chosen
from minesweeper.browser.platform.locks import WebLocks
from minesweeper.browser.platform.offline import keep_offline
from minesweeper.browser.platform.recursion import read_json_in_python
from minesweeper.browser.platform.solver import BrowserSolver
from minesweeper.browser.platform.storage import WebStorage
from minesweeper.browser.surface import Surface

_ATTRIBUTES = ["preset", "no-guess", "theme", "board", "lesson", "controls", "puzzle"]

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
    set_attributes: SetAttributes,
) -> ExitStack:
    """Start a game in the host's shadow root. Closing the result takes all of it down.

    `removal` is aborted if the element leaves the page, which it may while this waits.
    """
    read_json_in_python()
    with ExitStack() as owner:
        languages = BrowserLanguages(language)
        await languages.begin()
        surface: Surface
        clock = BrowserClock(owner, language.region)
        ports = Ports(
            clock=clock,
            store=WebStorage(lambda: js.localStorage),
            tab_store=WebStorage(lambda: js.sessionStorage),
            database=IndexedDatabase(),
            locks=WebLocks(),
            solver=BrowserSolver(clock),
            download=Remainder(build, languages),
            device=BrowserDevice(owner),
            random=Random(),
            provide=lambda port: surface.provide(port),
            languages=languages,
        )
        if host.hasAttribute("data-recipe"):  # It is the preview of "Put it in your site".
            await ports.download.finish()
            ports = import_module("minesweeper.browser.recipe").begin(owner, host, ports)
        app = start.make_app(ports, _read_attributes(host), _FEATURES)
        owner.callback(app.close)
        await start.lay_table(app)
        held = await end_sketch()
        if removal.aborted:
            return ExitStack()
        later = owner.enter_context(ExitStack())  # `owner` itself is emptied once the game is up.
        root = host.shadowRoot
        surface = Surface(later, root, app, Viewport(root), build, language, set_attributes)
        _begin(surface, held)
        owner.callback(app.close)  # Also first, so that nothing is shown on what is taken down.
        return owner.pop_all()


def _begin(surface: Surface, held: Held) -> None:
    """Show the first view, and from then on take input."""
    app, host = surface.app, surface.root.host
    address = OwnAddress(surface) if host.hasAttribute("full-page") else Guest(surface)
    page, is_touch = Page(surface, address), js.matchMedia("(pointer: coarse)").matches
    start.begin(app, page, Screen(surface.viewport.turning, is_touch, js.document.hidden))
    _follow_page(surface)
    for kind in (MouseInput, Presses, TouchInput, PanZoom, Controls, Keys, Activation, Drops):
        surface.the(kind)  # In this order they hear an event.
    if isinstance(address, Guest):
        address.begin(was_played=hasattr(held, "action"))
    else:
        address.begin()
    surface.the(Audio).is_muted = True  # The moment for its sound has passed.
    play_early_input(app, held)
    surface.the(Audio).is_muted = False
    if surface.build.isAway:
        # Not sooner: a reader who only scrolls past should not be left with a snapshot.
        listen(surface.owner, host, "gameend", lambda _: surface.build.makeOwnSnapshot())
    elif worker_url := host.getAttribute("service-worker"):
        keep_offline(surface, worker_url)


def _follow_page(surface: Surface) -> None:
    """Tell the application of new attributes, and when its page is turned, hidden or left."""
    owner, app, host = surface.owner, surface.app, surface.root.host

    def adapt(_: js.Event) -> None:
        turning = surface.viewport.turning
        app.adapt(app.screen._replace(turning=turning, is_hidden=js.document.hidden))

    def show(event: js.PageTransitionEvent) -> None:
        if event.persisted:
            start.come_back(app)

    listen(owner, js.window, "resize", adapt)
    listen(owner, js.document, "visibilitychange", adapt)
    # A page in the back/forward cache would keep its lock, and so its game from the next page.
    listen(owner, js.window, "pagehide", lambda _: app.tab.leave())
    listen(owner, js.window, "pageshow", show)
    follow = owned_proxy(owner, lambda *_: follow_host(app, _read_attributes(host), app.host))
    observer = js.MutationObserver.new(follow)
    observer.observe(host, js_object(attributeFilter=_ATTRIBUTES))
    owner.callback(observer.disconnect)


def import_all(pack_path: str) -> None:
    """Import what the manifests name, for a snapshot that leaves only the seldom used to load."""
    with open(pack_path, "rb") as file:  # noqa: PTH123, for pathlib is not in the packs.
        add_pack(file.read())
    import_module("minesweeper.browser.platform.worker")
    for feature in _FEATURES.all:
        names = [*feature.later, *feature.last, *feature.adapters]
        for module in feature.modules(name for name in names if name not in feature.seldom_used):
            import_module(module)


def _read_attributes(host: js.Element) -> Host:
    preset, no_guess, theme, board, lesson, controls, puzzle = (
        host.getAttribute(name) or "" for name in _ATTRIBUTES
    )
    siblings = list(js.document.querySelectorAll(host.localName))
    index = siblings.index(host) if host in siblings else 0
    place = f"{preset}{board[-16:]}{lesson}#{host.id or index}"  # web/sketch.js makes the same.
    no_guess = no_guess or ("any" if host.hasAttribute("no-guess") else "")
    is_full_page = host.hasAttribute("full-page")
    return Host(place, preset, no_guess, theme, board, lesson, controls, is_full_page, puzzle)
