"""The daily boards from before the week had levels.

This file has its own source of chance and its own small solver, and shares neither with the rest
of the game. Never change what it deals.
"""

from collections.abc import Iterator
from datetime import date
from hashlib import sha256
from itertools import count

from minesweeper.rules import Cell, Grid, Layout

_VERSION = 1
_GRID = Grid(16, 16)  # 256 cells, so that a byte names one with no bias.
_MINES = 40


def early_daily(day: date) -> tuple[Layout, Cell]:
    """Return a day's mines, and the cell from which simple patterns clear them."""
    cells = _random_cells(day)
    while True:
        start = next(cell for cell in cells if all(2 <= n < 14 for n in _GRID.xy(cell)))
        clear = {start, *_GRID.neighbours(start)}
        mines: set[Cell] = set()
        while len(mines) < _MINES:
            mines |= {next(cells)} - clear
        if _needs_no_guess(mines, start):
            return Layout(_GRID, frozenset(mines)), start


def _random_cells(day: date) -> Iterator[Cell]:
    for block in count():
        yield from sha256(
            f"minesweeper daily {_VERSION} {day.isoformat()} {block}".encode()
        ).digest()


def _needs_no_guess(mines: set[Cell], start: Cell) -> bool:
    """Return whether logic on one number or two at a time clears the board from `start`."""
    unknown = set(range(_GRID.area)) - {start}
    border = {start}
    while unknown - mines:
        around = {cell: unknown.intersection(_GRID.neighbours(cell)) for cell in border}
        clues = [(cells, len(cells & mines)) for cells in around.values() if cells]
        settled = {cell for cells, n in clues if n in (0, len(cells)) for cell in cells} or {
            cell
            for cells, n in clues
            for others, m in clues
            if n - m == len(cells - others)
            for cell in cells ^ others
        }
        if not settled:
            return False
        unknown -= settled
        border = {cell for cell, cells in around.items() if cells} | (settled - mines)
    return True
