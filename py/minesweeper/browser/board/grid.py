"""The board on screen: which cells are mounted, where the cursor is, what is under the pointer."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor
from operator import attrgetter

import js

from minesweeper.app.view import Marks, View
from minesweeper.browser.board.cells import CellNodes, Scene
from minesweeper.browser.board.echo import Echo
from minesweeper.browser.board.viewport import Box
from minesweeper.browser.dom import is_shown, js_object, listen, on_resize, set_or_remove
from minesweeper.browser.surface import Surface
from minesweeper.play.touch import Point
from minesweeper.rules import PRESETS, Cell, Grid, Shape
from minesweeper.wording import labels

# Up to the largest preset every cell is mounted, so a screen reader can browse them all.
_WHOLE_LONG_SIDE = max(board.width for board in PRESETS.values())
_WHOLE_SHORT_SIDE = max(board.height for board in PRESETS.values())
# Mounted beyond each edge of the view, so that a scroll shows no gap before its event arrives.
_MARGIN = 2
_LAYOUT = attrgetter("facing", "position.mines", "position.is_puzzle")


class BoardGrid:
    """The board's element. Nothing but `show` may be called before the first view."""

    def __init__(self, surface: Surface) -> None:
        owner, self._root, self.viewport = surface.owner, surface.root, surface.viewport
        self.element = surface.find(".grid")
        self.revealed_at: Point | None = None
        """The place to which the game, and not the player, last scrolled."""
        self.jumps = 0
        """How often the game has moved the cells on the screen, to bring some into view."""
        self._set_attributes = surface.set_attributes
        self._contains, self._element_at = self.element.contains, self._root.elementFromPoint
        # Not constants of the module: a snapshot cannot hold JavaScript's objects.
        self._no_scroll = js_object(preventScroll=True)
        self._last: View | None = None
        self._mounted: tuple[range, range, Cell] | None = None
        self._tab_stop: js.Element | None = None
        self._marks: Marks = {}
        listen(owner, self.viewport.element, "scroll", lambda _: self.follow_view())
        on_resize(owner, [self.viewport.element, self.element], self.follow_view)

    def show(self, view: View, revealed: Sequence[tuple[Cell, ...]] = ()) -> None:
        """Show a view, having scrolled to `revealed`: cells that then leave need no drawing."""
        last, self._last = self._last, view
        if not last or view.cell_size != last.cell_size:
            self.viewport.size_cells(view.cell_size)
        scene = Scene(view.position, view.odds, view.settings.dim_finished, view.overlay)
        if not last or _LAYOUT(view) != _LAYOUT(last):
            had_focus = self.has_focus
            self.facing, self._scene, self._cursor = view.facing, scene, view.cursor
            self._lay_out()
            self._scroll_to(revealed)
            self._draw(keep_focus=had_focus)
        elif revealed or scene != self._scene or view.cursor != self._cursor:
            self._scene, self._cursor = scene, view.cursor
            self._scroll_to(revealed)
            has_moved = view.cursor != last.cursor
            self._draw(keep_focus=has_moved and self.has_focus)
        if view.marks != self._marks:
            self._mark(view.marks)
        if self._echo:
            self._echo.show(scene, view.marks)

    def _mark(self, marks: Marks) -> None:
        """Give the cells their marks, each as a class."""
        for name in {*marks, *self._marks}:
            cells = marks.get(name, frozenset())
            for cell in cells.symmetric_difference(self._marks.get(name, ())):
                if node := self.nodes.get(cell):
                    node.classList.toggle(name, cell in cells)
                    if name == "start":
                        set_or_remove(node, "aria-describedby", "start" if cell in cells else "")
        self._marks = marks

    @property
    def has_focus(self) -> bool:
        return bool(self._contains(self._root.activeElement))

    def focus(self) -> None:
        if self._tab_stop:
            self._tab_stop.focus(self._no_scroll)

    def rescue_focus(self, focused: js.Element | None) -> None:
        """Take the focus if `focused`, which had it, is now hidden and nothing else has it."""
        now = self._root.activeElement or focused
        if now and not self.has_focus and not is_shown(now):
            self.focus()

    def focus_afresh(self) -> None:
        """Focus a new node for the cursor. After a dialog, Orca takes the old one for dead."""
        self.nodes.drop(self._cursor)
        self._mounted = None
        self._draw(keep_focus=True)

    def reveal(self, cells: tuple[Cell, ...]) -> None:
        """Bring cells into view. Any zoom for that stays, lest cells move under the finger."""
        self._scroll_to([cells])
        if self._needs_mounting():
            self._draw(keep_focus=False)

    def _scroll_to(self, revealed: Sequence[tuple[Cell, ...]]) -> None:
        if not (revealed and self.viewport.overflows):
            return
        before = self.viewport.framed()
        for cells in revealed:
            wanted = self._box_around(cells)
            if not self.viewport.make_room_for(wanted):
                wanted = self._box_around(cells[:1])
            self.viewport.bring_into_view(wanted)
        self._measure_view()
        self.revealed_at = self.viewport.scrolled_to
        self.jumps += self.viewport.framed() != before

    def _box_around(self, cells: tuple[Cell, ...]) -> Box:
        xs, ys = zip(*map(self.facing.centre, cells), strict=True)
        return Box(min(xs) - 0.5, min(ys) - 0.5, max(xs) + 0.5, max(ys) + 0.5)

    def is_uncovered(self, point: Point) -> bool:
        return bool(self._contains(self._element_at(*point)))

    def cell_at(self, point: Point) -> Cell | None:
        """Return the cell at a point, or None off the board and where it is hidden or covered."""
        if not self.is_uncovered(point):
            return None
        spot = self.viewport.to_board(point)
        return self.facing.copied_at(spot) if self._echo else self.facing.at(spot)

    def cell_of(self, node: js.Element) -> Cell | None:
        if node.getAttribute("role") != "gridcell":
            return None
        column = node.getAttribute("aria-colindex")
        row = node.parentNode.getAttribute("aria-rowindex")
        return self.facing.cell(int(column or 0) - 1, int(row or 0) - 1)

    def follow_view(self) -> None:
        if not self.viewport.element.clientWidth:
            return  # Another place has its room.
        self._measure_view()
        if self._needs_mounting():
            self._draw(keep_focus=False)

    def _lay_out(self) -> None:
        position, is_puzzle = self._scene.position, self._scene.position.is_puzzle
        self.viewport.hold(self.facing, is_large=is_large(position.grid), is_puzzle=is_puzzle)
        is_guest = not self._root.host.hasAttribute("full-page")
        self.nodes = CellNodes(
            self.element, self.facing, self._set_attributes, has_parts=is_guest, is_puzzle=is_puzzle
        )
        is_wrapped = position.grid.shape is Shape.WRAP
        self._echo = Echo(self.element, self.facing) if is_wrapped else None
        self._mounted = self._tab_stop = None
        self._marks = {}
        self.element.removeAttribute("aria-busy")
        self.element.setAttribute("aria-label", labels.board_name(self.facing, position.mines))
        self.element.setAttribute("aria-colcount", self.facing.columns)
        self.element.setAttribute("aria-rowcount", self.facing.rows)
        self.viewport.centre_on(*self.facing.centre(self._cursor))
        self.revealed_at = self.viewport.scrolled_to
        self._measure_view()

    def _measure_view(self) -> None:
        self._view = range(self.facing.columns), range(self.facing.rows)
        if is_large(self.facing.grid):
            box = self.viewport.lines_in_view()
            self._view = (
                _span(box.left, box.right, self.facing.columns),
                _span(box.top, box.bottom, self.facing.rows),
            )

    def _draw(self, *, keep_focus: bool) -> None:
        wanted = (*self._view, self._cursor)
        if self._needs_mounting():
            self.nodes.mount(self._scene, *wanted)
            marks, self._marks = self._marks, {}
            self._mark(marks)
        self._mounted = wanted
        # Before the paint, after which it would force a layout.
        self._move_tab_stop(keep_focus=keep_focus)
        self.nodes.paint(self._scene)

    def _needs_mounting(self) -> bool:
        """Say whether other cells must be in the DOM. A cursor within the view needs none."""
        if not self._mounted or self._mounted[:2] != self._view:
            return True
        (columns, rows), cursors = self._view, {self._cursor, self._mounted[2]}
        places = map(self.facing.xy, cursors)
        return len(cursors) > 1 and not all(x in columns and y in rows for x, y in places)

    def _move_tab_stop(self, *, keep_focus: bool) -> None:
        previous, self._tab_stop = self._tab_stop, self.nodes.get(self._cursor)
        if previous is self._tab_stop or not self._tab_stop:
            return
        if keep_focus:
            self.focus()
        # In this order: a change to the focused cell's has all pending styles worked out at once.
        if previous is not None:
            previous.tabIndex = -1
        self._tab_stop.tabIndex = 0


def is_large(grid: Grid) -> bool:
    short, long = sorted([grid.width, grid.height])
    return long > _WHOLE_LONG_SIDE or short > _WHOLE_SHORT_SIDE


def _span(start: float, stop: float, limit: int) -> range:
    first = floor(start)
    length = ceil(stop - start - 0.001)  # Or rounding would change it in mid-scroll.
    return range(max(0, first - _MARGIN), min(limit, first + 1 + length + _MARGIN))
