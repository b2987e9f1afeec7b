"""A flag that rises, a tile that fades, the ripple of a flood or an ending, and confetti.

All play on a board that is already up to date, let every press through and move no cell.
"""

from __future__ import annotations

from random import Random

import js
from pyodide.ffi import to_js

from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import js_object
from minesweeper.browser.surface import Surface
from minesweeper.rules import Cell, Flagged, Lost, Opened, Outcome, Won

_CONFETTI = 40
_WIDEST = 14  # A ripple's reach, in cells.


class Effects:
    def __init__(self, surface: Surface) -> None:
        self._board = surface.the(BoardGrid)
        self._ripple, self._confetti = surface.find(".ripple"), surface.find(".confetti")
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._spread = to_js([js_object(scale=0.05, opacity=1), js_object(scale=1, opacity=0)])
        self._pop = to_js([js_object(backgroundPositionY="48%, 73%, 100%, 0", offset=0)])
        self._lift = to_js([js_object(backgroundColor="var(--tile)", offset=0)])
        self._pop_timing = js_object(duration=160, easing="ease-out")
        self._ripple_timing = js_object(duration=520, easing="ease-out")

    def animate_cells(self, cell: Cell, outcome: Outcome) -> None:
        if self._calm.matches:
            return
        if isinstance(outcome, Flagged) and (node := self._board.nodes.get(cell)):
            node.animate(self._pop, self._pop_timing)
        elif isinstance(outcome, Opened) and not outcome.is_flood:
            for node in filter(None, map(self._board.nodes.get, outcome.cells)):
                node.animate(self._lift, self._pop_timing)

    def spread_from(self, cell: Cell, outcome: Outcome) -> None:
        if self._calm.matches:
            return
        if isinstance(outcome, Opened) and outcome.is_flood:
            self._send_ripple(cell, min(_WIDEST, 1 + len(outcome.cells) ** 0.5), "blue")
        elif isinstance(outcome, Lost):
            self._send_ripple(cell, _WIDEST / 2, "red")
        elif isinstance(outcome, Won):
            self._send_ripple(cell, _WIDEST, "gold")
            random = Random()
            self._confetti.replaceChildren(*(_scrap(n, random) for n in range(_CONFETTI)))

    def _send_ripple(self, cell: Cell, reach: float, hue: str) -> None:
        x, y = self._board.facing.centre(cell)
        self._ripple.style.cssText = f"--x: {x}; --y: {y}; --reach: {reach}"
        self._ripple.setAttribute("data-hue", hue)
        self._ripple.animate(self._spread, self._ripple_timing)

    def clear(self) -> None:
        self._confetti.replaceChildren()


def _scrap(number: int, random: Random) -> js.Element:
    scrap = js.document.createElement("i")
    scrap.style.cssText = (
        f"left: {100 * number / _CONFETTI}%; color: var(--digit-{1 + number % 6}); "
        f"--drift: {random.uniform(-1, 1):.2f}; --lag: {random.random():.2f}"
    )
    return scrap
