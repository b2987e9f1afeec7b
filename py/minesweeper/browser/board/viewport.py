"""The window onto the board: what is where on the screen, scrolling and the size of a cell.

CSS fits the board to its frame. This measures what came of that, and never scrolls the page.
"""

from __future__ import annotations

from math import ceil, floor
from typing import NamedTuple

import js

from minesweeper.browser.dom import find
from minesweeper.play.facing import Facing, Turning
from minesweeper.play.touch import Point

_SMALLEST_TO_READ = 11  # Pixels.
_MARGIN = 1.0  # Cells, so that a cell's neighbours are in view with it.


class Box(NamedTuple):
    """From the board's top left corner, in cell widths or else in columns and rows."""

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
        self._root = root
        self._wrapper = find(root, ".themed")
        self._game = find(root, ".game")
        self._grid = find(self.element, ".grid")
        self._grid_box, self._room = self._grid.getBoundingClientRect, find(root, ".room")
        self._grid_style = js.getComputedStyle(self._grid)

    def hold(self, facing: Facing, *, is_large: bool, is_puzzle: bool) -> None:
        self._facing, shape = facing, facing.grid.shape.value
        self._wrapper.setAttribute("data-shape", shape)
        self._wrapper.style.setProperty("--columns", facing.columns)
        self._wrapper.style.setProperty("--rows", facing.rows)
        self._game.classList.toggle("large", is_large)
        self._game.classList.toggle("has-puzzle", is_puzzle)
        self.element.className = f"viewport {shape} zeros" if is_puzzle else f"viewport {shape}"

    @property
    def turning(self) -> Turning:
        return Turning(self._grid_style.getPropertyValue("--turning").strip() or "none")

    @property
    def cell_size(self) -> float:
        return max(1.0, float(self._grid_style.fontSize.removesuffix("px") or 0))

    def size_cells(self, pixels: int) -> None:
        """Give the cells a size in pixels, or with 0 leave that to CSS."""
        self._game.style.setProperty("--chosen", f"{pixels}px" if pixels else "")
        self._game.classList.toggle("zoomed", bool(pixels))

    def room(self) -> tuple[int, int]:
        """Return how many columns and rows of a comfortable size the frame has room for."""
        size, frame = self._room.offsetWidth or 1, self._room.parentNode
        margins = 2 * self._room.offsetHeight
        return (frame.offsetWidth - margins) // size, (frame.offsetHeight - margins) // size

    def to_board(self, point: Point) -> Point:
        box, size = self._grid_box(), self.cell_size
        return (point[0] - box.left) / size, (point[1] - box.top) / size

    def to_screen(self, spot: Point) -> Point:
        box, size = self._grid_box(), self.cell_size
        return box.left + spot[0] * size, box.top + spot[1] * size

    def framed(self) -> Box:
        """Return the part of the board's plane that the viewport is scrolled to."""
        view, size = self.element, self.cell_size
        corner = view.getBoundingClientRect()
        left, top = self.to_board((corner.left, corner.top))
        return Box(left, top, left + view.clientWidth / size, top + view.clientHeight / size)

    def lines_in_view(self) -> Box:
        """Return that part in columns and rows."""
        return Box(*self._facing.in_lines(*self.framed()))

    @property
    def is_in_sight(self) -> bool:
        """True if half of the game is in the window or fills half of it, with nothing over it."""
        box, height = self._game.getBoundingClientRect(), js.innerHeight
        top, bottom = max(box.top, 0), min(box.bottom, height)
        middle = (max(box.left, 0) + min(box.right, js.innerWidth)) / 2, (top + bottom) / 2
        is_in_window = bottom - top >= min(box.height, height) / 2
        return is_in_window and bool(self._wrapper.contains(self._root.elementFromPoint(*middle)))

    @property
    def overflows(self) -> bool:
        view = self.element
        return view.scrollWidth > view.clientWidth or view.scrollHeight > view.clientHeight

    @property
    def scrolled_to(self) -> Point:
        return self.element.scrollLeft, self.element.scrollTop

    def centre_on(self, x: float, y: float) -> None:
        box, size = self.framed(), self.cell_size
        across, down = x - (box.left + box.right) / 2, y - (box.top + box.bottom) / 2
        self.element.scrollBy(round(across * size), round(down * size))

    def make_room_for(self, wanted: Box) -> bool:
        """Zoom out until a box fits, if that leaves the cells readable, and say if it fits."""
        across = self.element.clientWidth / (wanted.right - wanted.left + 0.2)
        down = self.element.clientHeight / (wanted.bottom - wanted.top + 0.2)
        size = floor(min(across, down))
        if _SMALLEST_TO_READ <= size < self.cell_size:
            self.size_cells(size)
        return size >= _SMALLEST_TO_READ

    def bring_into_view(self, wanted: Box) -> None:
        box, size = self.framed(), self.cell_size
        across = _least_shift(wanted.left, wanted.right, box.left, box.right)
        down = _least_shift(wanted.top, wanted.bottom, box.top, box.bottom)
        if across or down:
            self.element.scrollBy(round(across * size), round(down * size))

    def bring(self, spot: Point, to: Point) -> None:
        """Scroll a spot on the board as near as can be to a point on the screen."""
        x, y = self.to_screen(spot)
        self.element.scrollBy(round(x - to[0]), round(y - to[1]))


def _least_shift(start: float, stop: float, view_start: float, view_stop: float) -> float:
    margin = min(_MARGIN, max(0, (view_stop - view_start) - (stop - start)) / 2)
    return min(start - margin - view_start, max(0, stop + margin - view_stop))


def _whole(start: float, stop: float) -> range:
    # Scroll offsets are rounded, so a sliver may be missing from a cell that is all there.
    return range(max(0, ceil(start - 0.1)), floor(stop + 0.1))
