"""Listeners, timers and observers whose proxies have an owner.

JavaScript can call a Python function only through a proxy, which lives until it is destroyed.
Each helper here arranges that release on an `ExitStack`, so closing the stack frees everything.
The types of `js` are in py/stubs.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, ParamSpec, TypeAlias, TypeVar, cast

import js
from pyodide.ffi import create_proxy, to_js

if TYPE_CHECKING:
    from pyodide.ffi import JsCallable

_Arguments = ParamSpec("_Arguments")
_Event = TypeVar("_Event", bound="js.Event")
SetAttributes: TypeAlias = "Callable[[js.Element, str], None]"
"""`setAttributes` of web/mine-sweeper.js, which writes to many cells in one call."""


def js_object(**fields: object) -> js.Object:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def find(parent: js.ParentNode, selector: str) -> js.Element:
    """Return an element that our own markup is sure to have."""
    return cast("js.Element", parent.querySelector(selector))


def find_field(parent: js.ParentNode, selector: str) -> js.HTMLInputElement:
    return cast("js.HTMLInputElement", parent.querySelector(selector))


def fields_in(parent: js.ParentNode) -> list[js.HTMLInputElement]:
    return cast("list[js.HTMLInputElement]", list(parent.querySelectorAll("input, textarea")))


def owned_proxy(owner: ExitStack, function: Callable[_Arguments, object]) -> JsCallable:
    proxy = create_proxy(function)
    owner.callback(proxy.destroy)
    return proxy


def listen(
    owner: ExitStack,
    target: js.EventTarget,
    kind: str,
    handler: Callable[[_Event], object],
    *,
    first: bool = False,
    passive: bool = False,
) -> None:
    """Call `handler` for each event. With `first`, that is before any listener within.

    A `passive` handler cannot prevent the default, so the browser scrolls without waiting for it.
    """
    proxy = owned_proxy(owner, handler)
    options = js_object(capture=first, passive=True) if passive else first
    target.addEventListener(kind, proxy, options)
    # Last in, first out: the listener goes before its proxy does.
    owner.callback(target.removeEventListener, kind, proxy, first)


def on_resize(
    owner: ExitStack, elements: list[js.Element], handler: Callable[[], object]
) -> Callable[[], None]:
    """Call `handler` on a resize. Return a function that has it called before the next paint."""
    observer = js.ResizeObserver.new(owned_proxy(owner, lambda *_: handler()))

    def observe_afresh() -> None:
        observer.disconnect()
        for element in elements:
            observer.observe(element)

    observe_afresh()
    owner.callback(observer.disconnect)
    return observe_afresh


def point_of(event: js.MouseEvent | js.Touch) -> tuple[float, float]:
    return event.clientX, event.clientY


def is_shown(element: js.Element) -> bool:
    return bool(element.getClientRects().length)


def had_gesture() -> bool:
    """Say whether sound and vibration are allowed yet. A finger that is down does not count."""
    return not hasattr(js.navigator, "userActivation") or js.navigator.userActivation.hasBeenActive


def set_text(element: js.Element, text: str) -> None:
    """Leave equal text alone: rewriting it costs a layout and can wake a screen reader."""
    if element.textContent != text:
        element.textContent = text


def set_value(parent: js.ParentNode, selector: str, value: str) -> None:
    """Give a field a value, unless it has that already: writing it would move the caret."""
    field = find_field(parent, selector)
    if field.value != value:
        field.value = value


def set_or_remove(element: js.Element, attribute: str, value: str) -> None:
    element.setAttribute(attribute, value) if value else element.removeAttribute(attribute)


def aria_bool(value: bool) -> str:
    return "true" if value else "false"


def press_only(parent: js.ParentNode, selector: str, value: str) -> None:
    """Show as pressed that one of some buttons which has this value."""
    for button in parent.querySelectorAll(selector):
        button.setAttribute("aria-pressed", aria_bool(button.getAttribute("value") == value))


def edit(field: js.HTMLInputElement) -> None:
    field.focus()
    field.select()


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


class AfterPaint:
    """A call that follows the next paint, however often it is asked for until then."""

    def __init__(self, owner: ExitStack, callback: Callable[[], object]) -> None:
        self._timer, self._id = Timer(owner, callback), 0
        self._before_paint = owned_proxy(owner, self._start_timer)
        owner.callback(lambda: js.cancelAnimationFrame(self._id))

    def _start_timer(self, _time_ms: float) -> None:
        self._id = 0
        self._timer.start(0)

    def request(self) -> None:
        self._id = self._id or js.requestAnimationFrame(self._before_paint)
