"""The daily board: the same for everyone on a date, for ever.

From `FIRST_MONDAY` it is looked up in a book, so no change to the solver or to Python can alter it.
Each later pass through the book mirrors its boards in another of four ways.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from math import comb

from minesweeper.records.daily_book import WEEKS
from minesweeper.records.early_dailies import early_daily
from minesweeper.records.errors import Cause, UnreadableError
from minesweeper.records.record import Record, board_record
from minesweeper.records.week import BOARD, FIRST_MONDAY, level_of
from minesweeper.rules import Cell, Layout, Logic

_SIZES = ((16, 16, 40), (BOARD.width, BOARD.height, BOARD.mines))


def daily_board(day: date) -> Record:
    if level := level_of(day):
        record = board_record(*_look_up(day), level.logic)
    else:
        record = board_record(*early_daily(day), Logic.SIMPLE)
    record.day = day.isoformat()
    return record


def daily_with(layout: Layout, days: Iterable[date]) -> Record | None:
    """Return the daily board of one of `days` that has just this layout, if there is one."""
    if (layout.grid.width, layout.grid.height, len(layout.mines)) not in _SIZES:
        return None
    return next((board for board in map(daily_board, days) if board.layout == layout), None)


def check_is_out(day: date, today: date) -> None:
    """Refuse the board of a day after tomorrow. A friend who sends one may be a day ahead."""
    if day > today + timedelta(1):
        raise UnreadableError(Cause.DAILY_NOT_OUT, day=str(day))


def _look_up(day: date) -> tuple[Layout, Cell]:
    passes, week = divmod((day - FIRST_MONDAY).days // 7, len(WEEKS))
    grid = BOARD.grid

    def mirrored(cell: Cell) -> Cell:
        x, y = grid.xy(cell)
        x = grid.width - 1 - x if passes & 1 else x
        y = grid.height - 1 - y if passes & 2 else y
        return grid.cell(x, y)

    rank, start = divmod(int(WEEKS[week].split()[day.weekday()], 36), grid.area)
    return Layout(grid, frozenset(map(mirrored, _mines_of(rank)))), mirrored(start)


def _mines_of(rank: int) -> list[Cell]:
    """Return the mines whose place among all layouts is `rank`: the sum of C(nth cell, n)."""
    mines: list[Cell] = []
    for cell in reversed(range(BOARD.grid.area)):
        if (earlier := comb(cell, BOARD.mines - len(mines))) <= rank:
            rank -= earlier
            mines.append(cell)
    return mines
