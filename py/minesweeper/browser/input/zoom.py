"""Panning and zooming by button, key, pinch and wheel, and the signs that the board goes on."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import exp

import js

from minesweeper.app import AnyCommand, commands
from minesweeper.app.hook import COMMANDS
from minesweeper.browser.board.grid import BoardGrid
from minesweeper.browser.dom import Timer, listen, on_resize, point_of
from minesweeper.browser.input.touch import TouchInput
from minesweeper.browser.surface import Surface
from minesweeper.play.cursor import Direction
from minesweeper.play.pinch import Stretch
from minesweeper.play.settings import CELL_SIZES
from minesweeper.play.touch import Point
from minesweeper.wording import speech

_ZOOM_STEP = 1.2
_PAN_SHARE = 0.6  # Of the view, so that some of it stays to go by.
_SETTLE_MS = 150
_FITS_WELL_PX = 24


class PanZoom:
    def __init__(self, surface: Surface) -> None:
        owner, self._root, self._app = surface.owner, surface.root, surface.app
        self._board, self._touch = surface.the(BoardGrid), surface.the(TouchInput)
        self._viewport, self._game = surface.viewport, surface.find(".game")
        self._pinched: tuple[Point, float] = (0, 0), 0
        """The spot on the board between the fingers, and the size of a cell, as a pinch began."""
        self._unsaved_size = 0.0
        self._settle = Timer(owner, self._come_to_rest)
        self.commands: dict[AnyCommand, Callable[[], None]] = {
            **{COMMANDS[f"pan-{way.name.lower()}"]: partial(self._pan, way) for way in Direction},
            commands.ZOOM_IN: partial(self._zoom, _ZOOM_STEP),
            commands.ZOOM_OUT: partial(self._zoom, 1 / _ZOOM_STEP),
            commands.ZOOM_TO_FIT: partial(self._choose, 0),
        }
        frame = self._viewport.element
        on_resize(owner, [frame, self._board.element], self._follow_size)
        listen(owner, frame, "scroll", lambda _: self._follow_scroll())
        listen(owner, frame, "wheel", self._wheel)
        listen(owner, frame, "pointerdown", self._press)
        listen(owner, frame, "pointermove", self._slide)
        listen(owner, frame, "touchstart", _keep_pinch_from_browser)
        listen(owner, js.window, "pointerup", self._release)
        listen(owner, js.window, "pointercancel", self._release)

    def _pan(self, direction: Direction) -> None:
        frame, (dx, dy) = self._viewport.element, direction.value
        before = self._viewport.scrolled_to
        frame.scrollBy(dx * _PAN_SHARE * frame.clientWidth, dy * _PAN_SHARE * frame.clientHeight)
        if self._viewport.scrolled_to == before:
            self._app.announce(speech.edge(direction))

    def _zoom(self, factor: float) -> None:
        self._choose(_allowed(self._viewport.cell_size * factor))

    def _choose(self, pixels: int) -> None:
        self._unsaved_size = 0  # Or a pinch that has just ended would undo this as it settles.
        spot = self._board.facing.centre(cursor := self._app.cursor)
        place = self._viewport.to_screen(spot)
        self._app.zoom(pixels)
        self._viewport.size_cells(pixels)  # The stance may be as it was, after a message zoomed.
        self._viewport.bring(spot, place)
        self._board.follow_view()
        self._board.reveal((cursor,))
        self._app.announce(speech.cell_size(round(self._viewport.cell_size)))

    def _press(self, event: js.PointerEvent) -> None:
        if event.pointerType != "touch":
            return
        # Not the cell: on a large board it can leave the DOM while the finger is down.
        self._viewport.element.setPointerCapture(event.pointerId)
        self._grip(self._touch.pinch.press(event.pointerId, point_of(event)))

    def _grip(self, stretch: Stretch | None) -> None:
        if stretch:
            self._pinched = self._viewport.to_board(stretch.centre), self._viewport.cell_size

    def _slide(self, event: js.PointerEvent) -> None:
        if stretch := self._touch.pinch.slide(event.pointerId, point_of(event)):
            self._touch.give_way_to_pinch()
            spot, size = self._pinched
            self._stretch(size * stretch.factor, spot, stretch.centre)

    def _release(self, event: js.PointerEvent) -> None:
        self._grip(self._touch.pinch.release(event.pointerId))

    def _wheel(self, event: js.WheelEvent) -> None:
        if event.ctrlKey:  # Also how a pinch on a trackpad arrives.
            event.preventDefault()
            size = self._unsaved_size or self._viewport.cell_size
            factor = min(max(exp(-event.deltaY / 100), 1 / _ZOOM_STEP), _ZOOM_STEP)
            self._stretch(size * factor, self._viewport.to_board(point_of(event)), point_of(event))

    def _stretch(self, size: float, spot: Point, place: Point) -> None:
        self._unsaved_size = min(max(size, CELL_SIZES[0]), CELL_SIZES[-1])
        self._viewport.size_cells(_allowed(size))
        self._viewport.bring(spot, place)
        self._board.follow_view()
        self._board.revealed_at = None
        self._settle.start(_SETTLE_MS)

    def _follow_size(self) -> None:
        if not self._viewport.element.clientWidth:
            return  # Another place has its room.
        overflows, focused = self._viewport.overflows, self._root.activeElement
        self._game.classList.toggle("pannable", overflows)
        self._game.classList.toggle(
            "zoomable", overflows or self._viewport.cell_size < _FITS_WELL_PX
        )
        self._show_edges()
        self._board.rescue_focus(focused)

    def _follow_scroll(self) -> None:
        self._show_edges()
        self._settle.start(_SETTLE_MS)

    def _show_edges(self) -> None:
        box, facing = self._viewport.lines_in_view(), self._board.facing
        goes_on = {
            "up": box.whole_rows.start > 0,
            "down": box.whole_rows.stop < facing.rows,
            "left": box.whole_columns.start > 0,
            "right": box.whole_columns.stop < facing.columns,
        }
        self._game.setAttribute("data-more", " ".join(filter(goes_on.get, goes_on)))

    def _come_to_rest(self) -> None:
        if self._unsaved_size:
            self._app.zoom(_allowed(self._unsaved_size))
            self._unsaved_size = 0
        if self._viewport.scrolled_to != self._board.revealed_at:
            self._bring_cursor_along()

    def _bring_cursor_along(self) -> None:
        facing = self._board.facing
        box, (x, y) = self._viewport.lines_in_view(), facing.xy(self._app.cursor)
        columns, rows = box.whole_columns, box.whole_rows
        if self._viewport.overflows and columns and rows and not (x in columns and y in rows):
            x, y = min(max(x, columns[0]), columns[-1]), min(max(y, rows[0]), rows[-1])
            self._app.move_cursor(facing.nearest(x, y))


def _allowed(size: float) -> int:
    return min(max(round(size), CELL_SIZES[0]), CELL_SIZES[-1])


def _keep_pinch_from_browser(event: js.TouchEvent) -> None:
    """Stop Safari from scrolling with two fingers, which it does whatever `touch-action` says."""
    if event.touches.length > 1 and event.cancelable:
        event.preventDefault()
