"""How a feature reaches the page: it `draws` its panels, and `provides` its own ports."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, TypeVar, cast

import js

from minesweeper.app import App
from minesweeper.app.sheets import Panel
from minesweeper.browser.board.viewport import Viewport
from minesweeper.browser.dom import SetAttributes, find
from minesweeper.browser.loading import Build
from minesweeper.browser.platform.languages import Chosen

_Panel = TypeVar("_Panel", bound=Panel)
_Part = TypeVar("_Part")
_ADAPTERS: dict[object, Any] = {}
"""The function that draws each class of panel, or makes the adapter of each port."""


@dataclass(eq=False, repr=False)
class Surface:
    """One element's part of the page, as its panels, inputs and adapters see it."""

    owner: ExitStack
    """Give this to `listen` and the like. It is closed when the element goes."""
    root: js.ShadowRoot
    app: App
    viewport: Viewport
    build: Build
    language: Chosen
    set_attributes: SetAttributes
    _parts: dict[object, Any] = field(default_factory=dict)

    def find(self, selector: str) -> js.Element:
        return find(self.root, selector)

    def the(self, kind: Callable[[Surface], _Part]) -> _Part:
        """Return this element's one instance of a class, made on first use as `kind(surface)`."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        return cast(_Part, self._parts[kind])

    def draw(self, panel: Panel, last: object) -> None:
        """Draw a panel, unless it equals the `last` that was in its place."""
        before = last if type(last) is type(panel) else None
        if panel != before:
            self._adapter(type(panel))(self, panel, before)

    def provide(self, port: Callable[[], _Part], /) -> _Part:
        return cast(_Part, self.the(self._adapter(port)))

    def _adapter(self, kind: object) -> Any:
        if kind not in _ADAPTERS:
            # The core is the last, and its package holds all.
            features, name = self.app.features.all, kind.__module__
            feature = next(each for each in features if name.startswith(each.package + "."))
            for module in feature.modules(feature.adapters):
                if kind not in _ADAPTERS:
                    import_module(module)
        return _ADAPTERS[kind]


def draws(kind: type[_Panel]) -> Callable[[Callable[[Surface, _Panel, _Panel | None], None]], None]:
    """Mark the function that shows a class of panel or sheet. It also gets the last one shown."""
    return lambda function: _ADAPTERS.update({kind: function})


def provides(port: Callable[[], _Part]) -> Callable[[Callable[[Surface], _Part]], None]:
    """Mark the function or class that makes the browser's adapter of a port."""
    return lambda function: _ADAPTERS.update({port: function})
