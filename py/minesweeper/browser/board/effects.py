"""The ripple of a flood and the confetti of a win.

Both lie over a board that is already up to date, and let every press through.
"""

from __future__ import annotations

from random import Random

import js
from pyodide.ffi import to_js

from minesweeper.browser.dom import find, js_object
from minesweeper.rules.moves import Opened, Outcome, Won

_CONFETTI = 40


class Effects:
    def __init__(self, root: js.ShadowRoot) -> None:
        self._ripple = find(root, ".ripple")
        self._confetti = find(root, ".confetti")
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._spread = to_js([js_object(scale=0.05, opacity=1), js_object(scale=1, opacity=0)])
        self._ripple_timing = js_object(duration=520, easing="ease-out")

    def show(self, place: tuple[int, int], outcome: Outcome) -> None:
        if isinstance(outcome, Opened) and outcome.is_flood and not self._calm.matches:
            reach = min(14, 1 + len(outcome.cells) ** 0.5)
            self._ripple.style.cssText = f"--x: {place[0]}; --y: {place[1]}; --reach: {reach}"
            self._ripple.animate(self._spread, self._ripple_timing)
        elif isinstance(outcome, Won) and not self._calm.matches:
            random = Random()
            self._confetti.replaceChildren(*(_scrap(n, random) for n in range(_CONFETTI)))

    def clear(self) -> None:
        self._confetti.replaceChildren()


def _scrap(number: int, random: Random) -> js.Element:
    scrap = js.document.createElement("i")
    scrap.style.cssText = (
        f"left: {100 * number / _CONFETTI}%; color: var(--digit-{1 + number % 6}); "
        f"--drift: {random.uniform(-1, 1):.2f}; --lag: {random.random():.2f}"
    )
    return scrap
