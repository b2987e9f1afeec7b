"""Fetches the Python place's files, and holds the page's end of the bots' worker."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, JsProxy, to_js

from minesweeper.bots.errors import BotError, Fault
from minesweeper.bots.needs import Needs
from minesweeper.browser.dom import find, js_object
from minesweeper.browser.platform.solver import next_task
from minesweeper.browser.surface import Surface
from minesweeper.features.python.browser.editor import Editor
from minesweeper.features.python.browser.help import described
from minesweeper.features.python.browser.kit import Kit, not_started
from minesweeper.features.python.browser.workers import Workers, first_into
from minesweeper.features.python.completing import Name
from minesweeper.features.python.workshop import Wheel


class BrowserWorkshop:
    """The browser's adapter of the `Workshop` port."""

    def __init__(self, surface: Surface) -> None:
        self._host, self._build = surface.root.host, surface.build
        self._translated: str = getattr(surface.language, "python", "")
        self._kit, self._bots, self._downloader = Kit(surface), Workers(surface), Workers(surface)
        self._starting: asyncio.Future[None] | None = None
        surface.owner.callback(self.end)

    async def open(self) -> dict[str, str]:
        place = await self._download("features/python/place.json")
        if "editor" in place and not Editor.library:
            try:
                Editor.library = await self._build.importAfresh(place["editor"])
            except JsException as error:
                raise OSError from error
        Editor.names = [Name(*fields) for fields in place["names"]]
        self._kit.addresses = place["python"]
        root = self._host.shadowRoot
        if (frame := root.querySelector(".frame")) and not root.querySelector(".bench"):
            styles = js.CSSStyleSheet.new()
            styles.replaceSync(place["styles"])
            root.adoptedStyleSheets = to_js([*root.adoptedStyleSheets, styles])
            find(frame, ".tray").insertAdjacentHTML("afterend", self._translated or place["markup"])
            find(root, ".reference .names").append(*map(described, Editor.names))
            await next_task()  # To show the place takes a task of its own.
        if self._host.hasAttribute("service-worker"):
            with suppress(JsException, AttributeError):
                js.navigator.serviceWorker.ready.then(_keep_offline)
        return dict(place["starters"])

    async def sources(self) -> dict[str, str]:
        return dict(await self._download("features/python/sources.json"))

    async def download(self, needs: Needs, at_hand: list[Wheel]) -> list[Wheel]:
        answer = asyncio.Future[Any]()
        try:
            order = await self._kit.order("packages", [json.dumps(needs), at_hand])
            self._downloader.start_with_network(order, first_into(answer))
            wheels = await answer
        finally:
            self._downloader.end()
        if not isinstance(wheels, str | JsProxy):
            raise not_started(wheels)
        if isinstance(wheels, str):
            raise BotError(Fault.NOT_INSTALLED, wheels)
        return [(name, data.to_bytes()) for name, data in wheels]

    def start(self, hear: Callable[[object], object]) -> None:
        self._starting = asyncio.ensure_future(self._start(hear))

    def send(self, text: str) -> None:
        self._bots.send(text)

    def send_wheel(self, name: str, data: bytes) -> None:
        self._bots.send([name, data])

    def end(self) -> None:
        if self._starting:
            self._starting.cancel()
        self._bots.end()

    async def _start(self, hear: Callable[[object], object]) -> None:
        try:
            self._bots.start_in_sandbox(await self._kit.order("bots"), hear)
        except BotError as error:
            hear(error.fault)

    async def _download(self, path: str) -> Any:
        try:
            return json.loads(await (await self._build.download(path)).text())
        except (JsException, ValueError) as error:
            raise OSError from error


def _keep_offline(registration: js.ServiceWorkerRegistration) -> None:
    if registration.active:
        registration.active.postMessage(js_object(wants="python"))
