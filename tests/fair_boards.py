"""Fair boards that start at the top left, for the tests of the application and the browser."""

from dataclasses import replace

from minesweeper.records.links import board_link
from minesweeper.records.record import board_record
from tests.boards import layout_from

_BELOW = "*.....*.", "..*.*...", "......*.", ".*.*....", "........"
STUCK = "..*.....", "........", "*.*..*..", *_BELOW
"""Once it has started, no cell is proven safe."""
WITH_A_SAFE_CELL = "..*.....", "........", "*....*..", *_BELOW
"""Once it has started, `SAFE` is proven, and `MINE` is one side of a guess."""
MINE, SAFE, FAR = 2, 18, 63


def fair_link(rows):
    return board_link(replace(board_record(layout_from(*rows), 0), is_fair=True))
