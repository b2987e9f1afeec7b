"""The speed player's figures, the hand over a replay, and the listener that records it."""

from __future__ import annotations

import js

from minesweeper.browser.dom import find, listen, point_of
from minesweeper.browser.panels.build import html, svg
from minesweeper.browser.surface import Surface, draws
from minesweeper.features.speed import words
from minesweeper.features.speed.tools import SpeedTools
from minesweeper.features.speed.view import Hand, Readout
from minesweeper.wording.figures import NONE


@draws(Readout)
def _show(surface: Surface, readout: Readout, last: Readout | None) -> None:
    surface.the(_Figures).show(readout, last or Readout({}))


class _Figures:
    """Makes the readout's elements and the hand's once, and then changes only what differs."""

    def __init__(self, surface: Surface) -> None:
        owner, root, viewport = surface.owner, surface.root, surface.viewport
        self._app, self._viewport = surface.app, viewport
        self._values = {key: html("dd", NONE) for key in words.meanings()}
        self._today = find(root, ".readout p")
        rows = (
            html("div", html("dt", name), self._values[key], title=meaning, data_figure=key)
            for key, (name, meaning) in words.meanings().items()
        )
        find(root, ".readout dl").replaceChildren(*rows)
        self._paths = [svg("path", class_=name) for name in ("halo", "tail", "wasted", "pointer")]
        self._hand = svg("svg", *self._paths, class_="hand", aria_hidden="true")
        find(root, ".board").append(self._hand)
        owner.callback(self._hand.remove)
        listen(owner, viewport.element, "mousemove", self._trace)

    def show(self, now: Readout, last: Readout) -> None:
        for key, element in self._values.items():
            if now.values.get(key) != last.values.get(key):
                element.textContent = now.values.get(key, NONE)
        if now.today != last.today:
            self._today.textContent = now.today
        if now.hand != last.hand:
            width, height = self._app.facing.extent
            self._hand.setAttribute("viewBox", f"0 0 {width} {height}")
            for path, shape in zip(self._paths, _shapes(now.hand), strict=True):
                path.setAttribute("d", shape)

    def _trace(self, event: js.MouseEvent) -> None:
        if self._app.settings.speed_tools:
            self._app.the(SpeedTools).tracer.note(self._viewport.to_board(point_of(event)))


def _shapes(hand: Hand) -> list[str]:
    points = [f"{x:.2f} {y:.2f}" for x, y in hand.tail]
    tail = f"M{' '.join(points)}" if points else ""
    crosses = "".join(f"M{x - 0.3:.2f} {y - 0.3:.2f}l.6 .6m0-.6l-.6 .6" for x, y in hand.wasted)
    arrow = f"M{points[-1]}v.75l.19-.17.13.3.13-.06-.13-.29h.25z" if points else ""
    return [tail + crosses, tail, crosses, arrow]
