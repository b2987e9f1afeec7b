"""The board on screen: which part is in view, where the cursor is, what is under the pointer."""

from contextlib import ExitStack
from math import ceil, floor

import js

from minesweeper.browser.cell_nodes import CellNodes
from minesweeper.browser.dom import Element, js_object, listen, on_resize
from minesweeper.rules.board import PRESETS
from minesweeper.rules.grid import Cell, Grid
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Odds

# Up to the largest preset every cell is mounted, so a screen reader can browse them all.
_WHOLE_COLUMNS = max(board.width for board in PRESETS.values())
_WHOLE_ROWS = max(board.height for board in PRESETS.values())
# Mounted beyond each edge of the view, so that a scroll shows no gap before its event arrives.
_MARGIN = 2
# The mounted window moves in strides, so that most frames of a scroll change nothing in the DOM.
_STRIDE = 4
_NO_SCROLL = js_object(preventScroll=True)
_NEAREST = js_object(block="nearest", inline="nearest")


class BoardView:
    def __init__(self, owner: ExitStack, root: Element, position: Position, cursor: Cell) -> None:
        self.element = root.querySelector(".grid")
        self._root = root
        self._game = root.querySelector(".game")
        self._viewport = root.querySelector(".viewport")
        self._position = position
        self._cursor = cursor
        self._marks: dict[str, frozenset[Cell]] = {}
        self._odds: Odds | None = None
        self._lay_out()
        listen(owner, self._viewport, "scroll", lambda _: self._follow_view())
        on_resize(owner, self._viewport, self._follow_view)

    def show(self, position: Position, cursor: Cell) -> None:
        had_focus = self.has_focus
        resized = position.grid != self._position.grid
        self._position, self._cursor = position, cursor
        if resized:
            self._lay_out()
        self._draw(keep_focus=had_focus)

    def mark(self, name: str, cells: frozenset[Cell]) -> None:
        """Give the class `name` to these cells and to no others."""
        for cell in cells ^ self._marks.get(name, frozenset()):
            if node := self._nodes.get(cell):
                node.classList.toggle(name, cell in cells)
        self._marks[name] = cells

    @property
    def has_focus(self) -> bool:
        return bool(self.element.contains(self._root.activeElement))

    @property
    def is_on_screen(self) -> bool:
        box = self._viewport.getBoundingClientRect()
        return bool(box.bottom > 0 and box.top < js.innerHeight)

    def focus(self) -> None:
        self._tab_stop.focus(_NO_SCROLL)

    def overlay(self, odds: Odds | None) -> None:
        if odds is not self._odds:
            self._odds = odds
            self._nodes.paint(self._position, odds)

    def reveal(self, cell: Cell) -> None:
        if node := self._nodes.get(cell):
            node.scrollIntoView(_NEAREST)
        else:
            self._centre_on(cell)

    def cell_at(self, client_x: float, client_y: float) -> Cell | None:
        """None off the board, and over a part that is scrolled out of view or covered."""
        if not self.element.contains(self._root.elementFromPoint(client_x, client_y)):
            return None
        grid, box = self._position.grid, self.element.getBoundingClientRect()
        size = box.width / grid.width
        x, y = floor((client_x - box.left) / size), floor((client_y - box.top) / size)
        return grid.cell(x, y) if grid.contains(x, y) else None

    def _lay_out(self) -> None:
        grid = self._position.grid
        self._nodes = CellNodes(self.element, grid)
        self._marks.clear()
        self._odds = None
        self._mounted: tuple[range, range, Cell] | None = None
        self._tab_stop: Element = None
        self._game.style.setProperty("--columns", grid.width)
        self._game.style.setProperty("--rows", grid.height)
        self._game.classList.toggle("large", _is_large(grid))
        self.element.setAttribute("aria-colcount", grid.width)
        self.element.setAttribute("aria-rowcount", grid.height)
        self._centre_on(self._cursor)

    def _centre_on(self, cell: Cell) -> None:
        x, y = self._position.grid.xy(cell)
        size, view = self._cell_size(), self._viewport
        view.scrollTo(
            (x + 0.5) * size - view.clientWidth / 2, (y + 0.5) * size - view.clientHeight / 2
        )
        self._measure_view()

    def _cell_size(self) -> float:
        # A board in a hidden part of the page measures 0.
        return max(1.0, float(self.element.offsetWidth) / self._position.grid.width)

    def _measure_view(self) -> None:
        grid, view = self._position.grid, self._viewport
        self._view = range(grid.width), range(grid.height)
        if _is_large(grid):
            size = self._cell_size()
            self._view = (
                _span(view.scrollLeft / size, view.clientWidth / size, grid.width),
                _span(view.scrollTop / size, view.clientHeight / size, grid.height),
            )

    def _follow_view(self) -> None:
        self._measure_view()
        if self._mounted != (*self._view, self._cursor):
            self._draw(keep_focus=False)

    def _draw(self, *, keep_focus: bool) -> None:
        wanted = (*self._view, self._cursor)
        if wanted != self._mounted:
            self._mounted = wanted
            self._nodes.mount(*wanted)
            self._restore_marks()
        self._nodes.paint(self._position, self._odds)
        self._move_tab_stop(keep_focus=keep_focus)

    def _restore_marks(self) -> None:
        for name, cells in self._marks.items():
            for node in filter(None, map(self._nodes.get, cells)):
                node.classList.add(name)

    def _move_tab_stop(self, *, keep_focus: bool) -> None:
        previous, self._tab_stop = self._tab_stop, self._nodes.get(self._cursor)
        if previous is self._tab_stop:
            return
        self._tab_stop.tabIndex = 0
        if keep_focus:
            self.focus()
        if previous is not None:
            previous.removeAttribute("tabindex")


def _is_large(grid: Grid) -> bool:
    return grid.width > _WHOLE_COLUMNS or grid.height > _WHOLE_ROWS


def _span(start: float, length: float, limit: int) -> range:
    first = floor(start / _STRIDE) * _STRIDE
    return range(max(0, first - _MARGIN), min(limit, first + _STRIDE + ceil(length) + _MARGIN))
