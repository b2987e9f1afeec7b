"""The cursor: moving it, playing at it, and reading out what is near it."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Event, listen, now_ms
from minesweeper.browser.sound import Sound
from minesweeper.play.commands import CURSOR_STEPS, Command
from minesweeper.play.cursor import Direction, next_with_work, step
from minesweeper.play.facing import Facing
from minesweeper.rules.board import SIDES
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Flag, Move, Open
from minesweeper.rules.position import Position
from minesweeper.wording import readings, speech
from minesweeper.wording.cells import cell_name


class CursorControl:
    def __init__(self, owner: ExitStack, controller: Controller, sound: Sound) -> None:
        self._controller = controller
        self._view = controller.view
        self._sound = sound
        controller.commands |= {
            **{command: partial(self._step, way) for command, way in CURSOR_STEPS.items()},
            Command.GO_TO_BOARD: self._enter,
            Command.ROW_START: partial(self._step, Direction.LEFT, SIDES[-1]),
            Command.ROW_END: partial(self._step, Direction.RIGHT, SIDES[-1]),
            Command.PAGE_UP: partial(self._page, Direction.UP),
            Command.PAGE_DOWN: partial(self._page, Direction.DOWN),
            Command.NEXT_WORK: partial(self._jump, backwards=False),
            Command.PREVIOUS_WORK: partial(self._jump, backwards=True),
            Command.OPEN: partial(self._play, Open),
            Command.FLAG: partial(self._play, Flag),
            Command.READ_AROUND: partial(self._read, readings.around),
            Command.READ_ROW: partial(self._read, readings.row),
            Command.READ_GAME: self._read_game,
        }
        listen(owner, self._view.element, "focusin", self._follow_focus)

    @property
    def _cursor(self) -> Cell:
        return self._controller.table.round.cursor

    def _enter(self) -> None:
        self._view.focus()
        self._show_cursor()
        name = cell_name(self._controller.table.round.shown, self._view.facing, self._cursor)
        self._controller.voice.say(speech.entered(name))

    def _step(self, direction: Direction, cells: int = 1) -> None:
        cell = step(self._view.facing, self._cursor, direction, cells)
        if cell == self._cursor:
            self._show_cursor()
            self._controller.voice.say(speech.edge(direction))
        else:
            self._go_to(cell)

    def _page(self, direction: Direction) -> None:
        self._step(direction, max(1, len(self._view.viewport.framed().whole_rows) - 1))

    def _jump(self, *, backwards: bool) -> None:
        current = self._controller.table.round
        cell = next_with_work(
            current.position, self._view.facing, self._cursor, backwards=backwards
        )
        if cell is None:
            self._controller.tell(speech.NO_WORK)
        else:
            self._go_to(cell)

    def _go_to(self, cell: Cell) -> None:
        current, facing = self._controller.table.round, self._view.facing
        stays, current.cursor = cell == current.cursor, cell
        self._controller.show()
        self._show_cursor()
        self._sound.tell_cell(cell)
        if stays or not self._view.has_focus:  # A reader names a newly focused cell by itself.
            self._controller.voice.say(cell_name(current.position, facing, cell))

    def _follow_focus(self, event: Event) -> None:
        # The tab stop is the cursor already, though perhaps of a game that is being replaced.
        if event.target.tabIndex < 0 and (cell := self._view.cell_of(event.target)) is not None:
            self._controller.table.round.cursor = cell
            self._controller.show()
            self._sound.tell_cell(cell)

    def _play(self, kind: Callable[[Cell], Move]) -> None:
        self._show_cursor()
        self._controller.play(kind(self._cursor))

    def _read(self, reading: Callable[[Position, Facing, Cell], str]) -> None:
        self._show_cursor()
        position = self._controller.table.round.position
        self._tell(reading(position, self._view.facing, self._cursor))

    def _read_game(self) -> None:
        current = self._controller.table.round
        is_timed = not self._controller.settings.hide_clock
        elapsed_ms = current.clock.elapsed_ms(now_ms()) if is_timed else None
        self._tell(readings.game(current, self._view.facing, elapsed_ms))

    def _tell(self, reading: str) -> None:
        # The note may hold a hint, or the Cancel button of a deal: both matter more.
        self._controller.note.offer(reading)
        self._controller.voice.say(reading)

    def _show_cursor(self) -> None:
        self._controller.dashboard.show_cursor(visible=True)
        self._view.reveal(self._cursor)
