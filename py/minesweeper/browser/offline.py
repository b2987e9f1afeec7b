"""Registers the service worker, and shows what it reports."""

import asyncio
from contextlib import ExitStack, suppress

import js
from pyodide.ffi import JsException, to_js

from minesweeper.browser.dom import Element, Event, JsObject, listen
from minesweeper.wording import labels


def keep_offline(owner: ExitStack, worker_url: str, build: JsObject, note: Element) -> None:
    """Where service workers are missing or blocked, the game simply needs the network."""
    try:
        workers = js.navigator.serviceWorker
    except (AttributeError, JsException):
        return

    release, has_snapshot = build.release, False

    def report(event: Event) -> None:
        nonlocal has_snapshot
        if cached := getattr(event.data, "cachedRelease", None):
            note.textContent = labels.OFFLINE_READY if cached == release else labels.UPDATE_READY
            if cached == release and not has_snapshot:
                has_snapshot = True
                build.makeSnapshot()

    async def register() -> None:
        with suppress(JsException):
            registration = await workers.register(worker_url)
            if registration and registration.active:
                registration.active.postMessage(release)
                await registration.update()
            (await workers.ready).active.postMessage(to_js(_layout_files()))

    listen(owner, workers, "message", report)
    workers.startMessages()
    owner.callback(asyncio.ensure_future(register()).cancel)


def _layout_files() -> list[str]:
    """What the page around the game has loaded, which it needs to look itself offline."""
    kinds = ("link", "script", "css", "img")
    entries = js.performance.getEntriesByType("resource")
    return [entry.name for entry in entries if entry.initiatorType in kinds]
