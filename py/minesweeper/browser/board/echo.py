"""The faded cells around a wrapped board, which repeat those at the opposite edge."""

from __future__ import annotations

import js

from minesweeper.app.view import Marks
from minesweeper.browser.board.cells import Scene, picture_of
from minesweeper.play.facing import Facing

_SIDES = ("above", "below", "before", "after")


class Echo:
    """It is hidden from a screen reader, which has the read-outs."""

    def __init__(self, grid: js.Element, facing: Facing) -> None:
        columns, rows = facing.columns, facing.rows
        across = [columns - 1, *range(columns), 0]
        self._sides = [
            [facing.row(rows - 1)[x] for x in across],
            [facing.row(0)[x] for x in across],
            [facing.row(y)[-1] for y in range(rows)],
            [facing.row(y)[0] for y in range(rows)],
        ]
        self._last: tuple[Scene, Marks] | None = None
        self._drawn = [""] * len(self._sides)
        strips = "".join(f'<div class="echo {side}" aria-hidden="true"></div>' for side in _SIDES)
        grid.insertAdjacentHTML("afterbegin", strips)
        self._strips = list(grid.querySelectorAll(".echo"))

    def show(self, scene: Scene, marks: Marks) -> None:
        if (scene, marks) == self._last:
            return
        self._last = scene, marks
        for side, cells in enumerate(self._sides):
            markup = "".join(picture_of(scene, marks, cell) for cell in cells)
            if markup != self._drawn[side]:
                self._strips[side].innerHTML = self._drawn[side] = markup
