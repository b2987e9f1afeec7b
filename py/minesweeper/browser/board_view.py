"""The board on screen: which cells are mounted, where the cursor is, what is under the pointer."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from math import ceil, floor
from typing import TYPE_CHECKING

import js

from minesweeper.browser.cell_nodes import CellNodes, Scene
from minesweeper.browser.dom import Element, Timer, js_object, listen, on_resize
from minesweeper.browser.viewport import Viewport
from minesweeper.play.facing import Facing
from minesweeper.play.touch import Point
from minesweeper.rules.board import PRESETS
from minesweeper.rules.grid import Cell, Grid
from minesweeper.rules.position import Position
from minesweeper.wording import labels

if TYPE_CHECKING:
    from minesweeper.solver.answers import Odds

# Up to the largest preset every cell is mounted, so a screen reader can browse them all.
_WHOLE_LONG_SIDE = max(board.width for board in PRESETS.values())
_WHOLE_SHORT_SIDE = max(board.height for board in PRESETS.values())
# Mounted beyond each edge of the view, so that a scroll shows no gap before its event arrives.
_MARGIN = 2
_AFTER_THE_PAINT_MS = 40


class BoardView:
    def __init__(self, owner: ExitStack, root: Element, position: Position, cursor: Cell) -> None:
        self.element = root.querySelector(".grid")
        self.viewport = Viewport(root)
        self.on_turn: list[Callable[[], object]] = []
        """Called when the screen has turned the board."""
        self.revealed_at: Point | None = None
        """Where the game, not the player, last scrolled to."""
        self._root = root
        # Not constants of the module: a snapshot cannot hold JavaScript's objects.
        self._no_scroll = js_object(preventScroll=True)
        self._nearest = js_object(block="nearest", inline="nearest", behavior="instant")
        self._scene = Scene(position)
        self._cursor = cursor
        self._focus_can_wait = self._focus_lags = False
        self._late_focus = Timer(owner, self._catch_up_focus)
        self._mounted: tuple[range, range, Cell] | None = None
        self._marks: dict[str, frozenset[Cell]] = {}
        self._lay_out()
        self.element.removeAttribute("aria-busy")
        root.querySelector(".game").classList.remove("resuming")
        listen(owner, self.viewport.element, "scroll", lambda _: self.follow_view())
        listen(owner, self.element, "keydown", lambda _: self._catch_up_focus())
        on_resize(owner, [self.viewport.element, self.element], self._follow_screen)
        # A quarter turn can leave a board of no other size than it had.
        listen(owner, js.window, "resize", lambda _: self._follow_screen())

    def show(self, position: Position, cursor: Cell) -> None:
        had_focus, before = self.has_focus, self._scene.position
        self._scene, self._cursor = self._scene._replace(position=position), cursor
        if (position.grid, position.mines) != (before.grid, before.mines):
            self._marks.clear()
            self._scene = self._scene._replace(odds=None)
            self._lay_out()
        self._draw(keep_focus=had_focus)

    def mark(self, name: str, cells: frozenset[Cell]) -> None:
        """Give the class `name` to these cells and to no others."""
        for cell in cells.symmetric_difference(self._marks.get(name, ())):
            if node := self._nodes.get(cell):
                node.classList.toggle(name, cell in cells)
        self._marks[name] = cells

    def overlay(self, odds: "Odds | None") -> None:
        self._scene = self._scene._replace(odds=odds)
        self._nodes.paint(self._scene)

    def dim_finished(self, *, on: bool) -> None:
        self._scene = self._scene._replace(dims_finished=on)
        self._nodes.paint(self._scene)

    @property
    def has_focus(self) -> bool:
        return bool(self.element.contains(self._root.activeElement))

    def focus(self) -> None:
        self._tab_stop.focus(self._no_scroll)

    @contextmanager
    def unhurried_focus(self) -> Iterator[None]:
        """For the mouse, whose move is painted first: to focus a cell costs a third of a move."""
        self._focus_can_wait = True
        try:
            yield
        finally:
            self._focus_can_wait = False

    def focus_afresh(self) -> None:
        """On a new node. After a dialog, Orca takes the one that had the focus for dead."""
        self._nodes.drop(self._cursor)
        self._mounted = None
        self._draw(keep_focus=True)

    def reveal(self, cell: Cell) -> None:
        if not self._nodes.get(cell):
            self.viewport.centre_on(*self.facing.xy(cell))
            self.follow_view()
        if node := self._nodes.get(cell):
            node.scrollIntoView(self._nearest)
        self.revealed_at, self._revealed = self.viewport.scrolled_to, cell

    def uncover(self) -> None:
        """A message that has come up over the board must not hide the cell that it is about."""
        hidden_rows = self.facing.xy(self._revealed)[1] + 1 - self.viewport.in_sight().bottom
        if hidden_rows > 0.1 and self.viewport.is_on_screen:
            js.scrollBy(0, hidden_rows * self.viewport.cell_size)

    def is_uncovered(self, point: Point) -> bool:
        return bool(self.element.contains(self._root.elementFromPoint(*point)))

    def cell_at(self, point: Point) -> Cell | None:
        """None off the board, and over a part that is scrolled out of view or covered."""
        if not self.is_uncovered(point):
            return None
        return self.facing.cell(*map(floor, self.viewport.to_board(point)))

    def cell_of(self, node: Element) -> Cell | None:
        if node.getAttribute("role") != "gridcell":
            return None
        column = node.getAttribute("aria-colindex")
        row = node.parentNode.getAttribute("aria-rowindex")
        return self.facing.cell(int(column) - 1, int(row) - 1)

    def follow_view(self) -> None:
        self._measure_view()
        if self._needs_mounting():
            self._catch_up_focus()  # Or a focus that lags could be unmounted.
            self._draw(keep_focus=False)

    def _follow_screen(self) -> None:
        if self.viewport.is_turned == self.facing.is_turned:
            self.follow_view()
            return
        had_focus = self.has_focus
        self._lay_out()
        self._draw(keep_focus=had_focus)
        for listener in self.on_turn:
            listener()

    def _lay_out(self) -> None:
        position = self._scene.position
        self.viewport.hold(position.grid, is_large=_is_large(position.grid))
        self.facing = Facing(position.grid, self.viewport.is_turned)
        self._nodes = CellNodes(self.element, self.facing)
        self._mounted = None
        self._tab_stop: Element = None
        self.element.setAttribute("aria-label", labels.board_name(self.facing, position.mines))
        self.element.setAttribute("aria-colcount", self.facing.columns)
        self.element.setAttribute("aria-rowcount", self.facing.rows)
        self.viewport.centre_on(*self.facing.xy(self._cursor))
        self.revealed_at, self._revealed = self.viewport.scrolled_to, self._cursor
        self._measure_view()

    def _measure_view(self) -> None:
        self._view = range(self.facing.columns), range(self.facing.rows)
        if _is_large(self.facing.grid):
            box = self.viewport.framed()
            self._view = (
                _span(box.left, box.right, self.facing.columns),
                _span(box.top, box.bottom, self.facing.rows),
            )

    def _draw(self, *, keep_focus: bool) -> None:
        wanted = (*self._view, self._cursor)
        if self._needs_mounting():
            self._nodes.mount(self._scene, *wanted)
            self._restore_marks()
        self._mounted = wanted
        self._move_tab_stop(keep_focus=keep_focus)  # First: after a paint it would force a layout.
        self._nodes.paint(self._scene)

    def _needs_mounting(self) -> bool:
        """Not for a cursor that only moves about within the view."""
        if not self._mounted or self._mounted[:2] != self._view:
            return True
        (columns, rows), cursors = self._view, {self._cursor, self._mounted[2]}
        places = map(self.facing.xy, cursors)
        return len(cursors) > 1 and not all(x in columns and y in rows for x, y in places)

    def _catch_up_focus(self) -> None:
        lags, self._focus_lags = self._focus_lags, False
        if lags and self.has_focus:
            self.focus()

    def _restore_marks(self) -> None:
        for name, cells in self._marks.items():
            for node in filter(None, map(self._nodes.get, cells)):
                node.classList.add(name)

    def _move_tab_stop(self, *, keep_focus: bool) -> None:
        previous, self._tab_stop = self._tab_stop, self._nodes.get(self._cursor)
        if previous is self._tab_stop:
            return
        self._tab_stop.tabIndex = 0
        if keep_focus and self._focus_can_wait and self.has_focus:
            self._focus_lags = True
            self._late_focus.start(_AFTER_THE_PAINT_MS)
        elif keep_focus:
            self.focus()
        if previous is not None:
            previous.tabIndex = -1


def _is_large(grid: Grid) -> bool:
    short, long = sorted([grid.width, grid.height])
    return long > _WHOLE_LONG_SIDE or short > _WHOLE_SHORT_SIDE


def _span(start: float, stop: float, limit: int) -> range:
    first = floor(start)
    length = ceil(stop - start - 0.001)  # Or rounding would change it in mid-scroll.
    return range(max(0, first - _MARGIN), min(limit, first + 1 + length + _MARGIN))
