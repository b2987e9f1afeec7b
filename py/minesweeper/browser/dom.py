"""Listeners, timers and observers whose proxies have an owner.

JavaScript can call a Python function only through a proxy, which lives until it is destroyed.
Each helper here arranges that release on an `ExitStack`, so closing the stack frees everything.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_proxy, to_js

# JavaScript objects have no static types. These names say what is meant.
JsObject: TypeAlias = Any
Element: TypeAlias = Any
Event: TypeAlias = Any


def js_object(**fields: object) -> JsObject:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def now_ms() -> float:
    return float(js.performance.now())


def owned_proxy(owner: ExitStack, function: Callable[..., object]) -> JsObject:
    proxy = create_proxy(function)
    owner.callback(proxy.destroy)
    return proxy


def listen(
    owner: ExitStack, target: JsObject, kind: str, handler: Callable[[Event], object]
) -> None:
    proxy = owned_proxy(owner, handler)
    target.addEventListener(kind, proxy)
    # Last in, first out: the listener goes before its proxy does.
    owner.callback(target.removeEventListener, kind, proxy)


def on_resize(owner: ExitStack, elements: list[Element], handler: Callable[[], object]) -> None:
    observer = js.ResizeObserver.new(owned_proxy(owner, lambda *_: handler()))
    for element in elements:
        observer.observe(element)
    owner.callback(observer.disconnect)


def on_attribute(
    owner: ExitStack, element: Element, name: str, handler: Callable[[], object]
) -> None:
    observer = js.MutationObserver.new(owned_proxy(owner, lambda *_: handler()))
    observer.observe(element, js_object(attributeFilter=[name]))
    owner.callback(observer.disconnect)


def point_of(event: Event) -> tuple[float, float]:
    return event.clientX, event.clientY


def is_shown(element: Element) -> bool:
    return bool(element.getClientRects().length)


def had_gesture() -> bool:
    """Until then sound and vibration are refused. A finger that is still down does not count."""
    activation = getattr(js.navigator, "userActivation", None)
    return not activation or bool(activation.hasBeenActive)


def set_text(element: Element, text: str) -> None:
    """Leave equal text alone: rewriting it costs a layout and can wake a screen reader."""
    if element.textContent != text:
        element.textContent = text


def aria_bool(value: bool) -> str:
    return "true" if value else "false"


class Tasks:
    """Coroutines that are cancelled with their owner."""

    def __init__(self, owner: ExitStack) -> None:
        self._running: set[asyncio.Future[object]] = set()
        owner.callback(lambda: [task.cancel() for task in self._running])

    def start(self, work: Awaitable[object]) -> asyncio.Future[object]:
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._finish)
        return task

    def _finish(self, task: asyncio.Future[object]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            task.result()  # So that a failure reaches the console.


class Timer:
    """A timeout that can be set again and again through one proxy."""

    def __init__(self, owner: ExitStack, callback: Callable[[], object]) -> None:
        self._callback = owned_proxy(owner, callback)
        self._id = 0
        owner.callback(self.stop)

    def start(self, delay_ms: float) -> None:
        self.stop()
        self._id = js.setTimeout(self._callback, delay_ms)

    def stop(self) -> None:
        js.clearTimeout(self._id)
