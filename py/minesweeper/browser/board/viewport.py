"""The window onto the board: what is where on the screen, scrolling and the size of a cell.

CSS fits the board to the screen and decides whether it turns. This measures what came of that.
"""

from __future__ import annotations

from math import ceil, floor
from typing import NamedTuple

import js

from minesweeper.browser.dom import find, js_object
from minesweeper.play.facing import Turning
from minesweeper.play.touch import Point
from minesweeper.rules.grid import Grid

_FITS_EITHER_WAY = 9  # Cells. So a lesson stays as the page draws it.


class Box(NamedTuple):
    """In cells from the board's top left corner, fractions included."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def whole_columns(self) -> range:
        return _whole(self.left, self.right)

    @property
    def whole_rows(self) -> range:
        return _whole(self.top, self.bottom)


class Viewport:
    def __init__(self, root: js.ShadowRoot) -> None:
        self.element = find(root, ".viewport")
        self._game = find(root, ".game")
        self._grid = find(root, ".grid")
        self._bar = find(root, ".bar")
        self._dock = find(root, ".dock")
        self._room = find(root, ".room")
        self._grid_style = js.getComputedStyle(self._grid)

    def hold(self, grid: Grid, *, is_large: bool) -> None:
        self._game.style.setProperty("--width", grid.width)
        self._game.style.setProperty("--height", grid.height)
        self._game.classList.toggle("wide", grid.width > max(grid.height, _FITS_EITHER_WAY))
        self._game.classList.toggle("tall", grid.height > max(grid.width, _FITS_EITHER_WAY))
        self._game.classList.toggle("large", is_large)

    @property
    def turning(self) -> Turning:
        return Turning(self._grid_style.getPropertyValue("--turning").strip() or "none")

    @property
    def cell_size(self) -> float:
        return max(1.0, float(self._grid_style.fontSize.removesuffix("px") or 0))

    def size_cells(self, pixels: int) -> None:
        """0 leaves it to CSS."""
        self._game.style.setProperty("--chosen", f"{pixels}px" if pixels else "")

    def room(self) -> tuple[int, int]:
        """The columns and rows of a comfortable size that the screen has room for."""
        size = self._room.children[0].offsetWidth or 1
        return self._room.offsetWidth // size, self._room.offsetHeight // size

    def to_board(self, point: Point) -> Point:
        box, size = self._grid.getBoundingClientRect(), self.cell_size
        return (point[0] - box.left) / size, (point[1] - box.top) / size

    def to_screen(self, spot: Point) -> Point:
        box, size = self._grid.getBoundingClientRect(), self.cell_size
        return box.left + spot[0] * size, box.top + spot[1] * size

    def framed(self) -> Box:
        """The part of the board that the viewport is scrolled to."""
        view, size = self.element, self.cell_size
        left, top = view.scrollLeft / size, view.scrollTop / size
        return Box(left, top, left + view.clientWidth / size, top + view.clientHeight / size)

    def in_sight(self) -> Box:
        """The same, less what is off the screen or under the bars that stay on it."""
        framed, board, size = self.framed(), self._grid.getBoundingClientRect(), self.cell_size
        top = max(0, self._bar.getBoundingClientRect().bottom)
        bottom = min(js.innerHeight, self._dock.getBoundingClientRect().top)
        return Box(
            framed.left,
            max(framed.top, (top - board.top) / size),
            framed.right,
            min(framed.bottom, (bottom - board.top) / size),
        )

    @property
    def is_on_screen(self) -> bool:
        box = self.element.getBoundingClientRect()
        return bool(box.bottom > 0 and box.top < js.innerHeight)

    @property
    def overflows(self) -> bool:
        view = self.element
        return bool(view.scrollWidth > view.clientWidth or view.scrollHeight > view.clientHeight)

    @property
    def scrolled_to(self) -> Point:
        return self.element.scrollLeft, self.element.scrollTop

    def bring_on_screen(self) -> None:
        self.element.parentNode.scrollIntoView(js_object(block="nearest", behavior="instant"))

    def centre_on(self, x: int, y: int) -> None:
        size, view = self.cell_size, self.element
        view.scrollTo(
            (x + 0.5) * size - view.clientWidth / 2, (y + 0.5) * size - view.clientHeight / 2
        )

    def bring(self, spot: Point, to: Point) -> None:
        """Scroll a spot on the board as near as can be to a point on the screen."""
        x, y = self.to_screen(spot)
        self.element.scrollBy(round(x - to[0]), round(y - to[1]))


def _whole(start: float, stop: float) -> range:
    # Scroll offsets are rounded, so a sliver may be missing from a cell that is all there.
    return range(ceil(start - 0.1), floor(stop + 0.1))
