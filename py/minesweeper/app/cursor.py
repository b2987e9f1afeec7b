"""The commands that move the cursor, play at it, and read out what is near it."""

from collections.abc import Callable

from minesweeper.app import commands
from minesweeper.app.core import App, handles
from minesweeper.app.events import Cue, Stepped
from minesweeper.app.faced import Faced
from minesweeper.app.view import Annotation
from minesweeper.play.cursor import Direction, next_with_work, step
from minesweeper.play.facing import Facing
from minesweeper.rules import SIDES, Cell, Flag, Move, Open, Position
from minesweeper.wording import labels, readings, speech
from minesweeper.wording.cells import StateAt, cell_name


@handles(commands.GO_TO_BOARD)
def _enter(app: App) -> None:
    app.emit(Cue.FOCUS_BOARD)
    _show(app, app.cursor)
    here = _name(app, app.cursor)
    app.announce(speech.entered(here, *map(labels.key_name, app.settings.keys)))


def _step(app: App, direction: Direction, cells: int = 1) -> None:
    if not _show(app, step(app.facing, app.cursor, direction, cells)):
        app.announce(speech.edge(direction))


def _jump(app: App, *, backwards: bool) -> None:
    cell = next_with_work(app.mode.position, app.facing, app.cursor, backwards=backwards)
    if cell is None:
        app.tell(speech.no_work())
    elif not _show(app, cell):
        app.announce(_name(app, cell))


def _play(app: App, kind: Callable[[Cell], Move], under_mouse: Cell | None) -> None:
    if under_mouse is None:
        _show(app, app.cursor)
    app.play(kind(app.cursor if under_mouse is None else under_mouse))


def _read(app: App, reading: Callable[[Position, Facing, Cell, StateAt], str]) -> None:
    _show(app, app.cursor)
    _offer(app, lambda facing: reading(app.mode.position, facing, app.cursor, app.overlay.state_at))


@handles(commands.READ_GAME)
def _read_game(app: App) -> None:
    mode = app.mode
    position, stage = (mode.game.position, mode.game.stage) if mode.game else (mode.position, None)
    elapsed_ms = 0 if app.settings.hide_clock else mode.clock_ms or 0
    _offer(app, lambda facing: readings.game(position, facing, app.cursor, stage, elapsed_ms))


def _offer(app: App, reading: Callable[[Facing], str]) -> None:
    # The note may hold a hint, a lesson or the Cancel button of a deal: all matter more.
    if not (app.annotations.has_held_note or app.mode.annotation.note):
        app.annotate(Annotation.of(Faced.on(app.facing.grid, reading)))
    app.announce(reading(app.facing))


def _name(app: App, cell: Cell) -> str:
    return cell_name(app.mode.position, app.facing, cell, state_at=app.overlay.state_at)


def _show(app: App, cell: Cell) -> bool:
    """Show the cursor at a cell, and say whether it has moved."""
    is_a_step = cell != app.cursor
    app.show_cursor(visible=True)
    app.move_cursor(cell, reveal=True)
    if is_a_step:
        app.emit(Stepped(cell, _name(app, cell)))
    return is_a_step


handles(commands.UP)(lambda app: _step(app, Direction.UP))
handles(commands.DOWN)(lambda app: _step(app, Direction.DOWN))
handles(commands.LEFT)(lambda app: _step(app, Direction.LEFT))
handles(commands.RIGHT)(lambda app: _step(app, Direction.RIGHT))
handles(commands.ROW_START)(lambda app: _step(app, Direction.LEFT, SIDES[-1]))
handles(commands.ROW_END)(lambda app: _step(app, Direction.RIGHT, SIDES[-1]))
handles(commands.PAGE_UP)(lambda app, rows: _step(app, Direction.UP, rows or 1))
handles(commands.PAGE_DOWN)(lambda app, rows: _step(app, Direction.DOWN, rows or 1))
handles(commands.NEXT_WORK)(lambda app: _jump(app, backwards=False))
handles(commands.PREVIOUS_WORK)(lambda app: _jump(app, backwards=True))
handles(commands.OPEN)(lambda app, under_mouse: _play(app, Open, under_mouse))
handles(commands.FLAG)(lambda app, under_mouse: _play(app, Flag, under_mouse))
handles(commands.READ_AROUND)(lambda app: _read(app, readings.around))
handles(commands.READ_ROW)(lambda app: _read(app, readings.row))
