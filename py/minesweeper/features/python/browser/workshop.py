"""Fetches the Python place's files, and holds the page's end of the bots' worker."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from minesweeper.browser.dom import Timer, find, js_object, owned_proxy
from minesweeper.browser.surface import Surface
from minesweeper.features.python.browser.editor import Editor


class BrowserWorkshop:
    """The browser's adapter of the `Workshop` port."""

    def __init__(self, surface: Surface) -> None:
        owner, self._host, self._build = surface.owner, surface.root.host, surface.build
        self._translated: str = getattr(surface.language, "python", "")
        self._worker: js.Worker | None = None
        self._hear: Callable[[object], object] = bool
        # One for all workers, since a worker may be ended from within its own message.
        self._listener = owned_proxy(owner, self._receive)
        self._failure = Timer(owner, lambda: self._hear(None))
        owner.callback(self.end)

    async def open(self) -> dict[str, str]:
        place = await self._download("features/python/place.json")
        if "editor" in place and not Editor.library:
            try:
                Editor.library = await self._build.importAfresh(place["editor"])
            except JsException as error:
                raise OSError from error
        root = self._host.shadowRoot
        if (frame := root.querySelector(".frame")) and not root.querySelector(".bench"):
            styles = js.CSSStyleSheet.new()
            styles.replaceSync(place["styles"])
            root.adoptedStyleSheets = to_js([*root.adoptedStyleSheets, styles])
            find(frame, ".tray").insertAdjacentHTML("afterend", self._translated or place["markup"])
        if self._host.hasAttribute("service-worker"):
            with suppress(JsException, AttributeError):
                js.navigator.serviceWorker.ready.then(_keep_offline)
        return dict(place["starters"])

    async def sources(self) -> dict[str, str]:
        return dict(await self._download("features/python/sources.json"))

    def start(self, hear: Callable[[object], object]) -> None:
        self._hear = hear
        try:
            address = js.URL.new("features/python/worker.js", self._build.base)
            self._worker = js.Worker.new(address, js_object(type="module"))
        except (AttributeError, JsException):
            self._failure.start(0)
            return
        self._worker.onmessage = self._worker.onerror = self._listener
        self._worker.postMessage(self._build.forWorker)

    def send(self, text: str) -> None:
        if self._worker:
            self._worker.postMessage(text)

    def send_wheel(self, name: str, data: bytes) -> None:
        if self._worker:
            self._worker.postMessage(to_js([name, to_js(data)]))

    def end(self) -> None:
        self._failure.stop()
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._worker = None

    def _receive(self, event: js.MessageEvent[object]) -> None:
        event.preventDefault()
        self._hear(event.data if event.type == "message" else None)

    async def _download(self, path: str) -> Any:
        try:
            return json.loads(await (await js.fetch(js.URL.new(path, self._build.base))).text())
        except (JsException, ValueError) as error:
            raise OSError from error


def _keep_offline(registration: js.ServiceWorkerRegistration) -> None:
    if registration.active:
        registration.active.postMessage(js_object(wants="python"))
