"""The ripple of a flood and the confetti of a win.

Both lie over a board that is already up to date, and let every press through.
"""

from random import Random

import js
from pyodide.ffi import to_js

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Element, JsObject, js_object
from minesweeper.rules.moves import Move, Opened, Outcome, Won

_CONFETTI = 40


class Effects:
    def __init__(self, controller: Controller) -> None:
        self._view = controller.view
        self._ripple = controller.root.querySelector(".ripple")
        self._confetti = controller.root.querySelector(".confetti")
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._spread = _frames({"scale": 0.05, "opacity": 1}, {"scale": 1, "opacity": 0})
        self._ripple_timing = js_object(duration=520, easing="ease-out")
        controller.on_move.append(self._show)
        controller.on_new_round.append(self._confetti.replaceChildren)

    def _show(self, move: Move, outcome: Outcome) -> None:
        if self._calm.matches:
            return
        if isinstance(outcome, Opened) and outcome.is_flood:
            x, y = self._view.facing.xy(move.cell)
            reach = min(14, 1 + len(outcome.cells) ** 0.5)
            self._ripple.style.cssText = f"--x: {x}; --y: {y}; --reach: {reach}"
            self._ripple.animate(self._spread, self._ripple_timing)
        elif isinstance(outcome, Won):
            random = Random()
            self._confetti.replaceChildren(*(_scrap(n, random) for n in range(_CONFETTI)))


def _frames(*frames: dict[str, float]) -> JsObject:
    return to_js([js_object(**frame) for frame in frames])


def _scrap(number: int, random: Random) -> Element:
    scrap = js.document.createElement("i")
    scrap.style.cssText = (
        f"left: {100 * number / _CONFETTI}%; color: var(--digit-{1 + number % 6}); "
        f"--drift: {random.uniform(-1, 1):.2f}; --lag: {random.random():.2f}"
    )
    return scrap
