"""A whole board in one integer, four bits to a cell.

One addition or shift then works on every cell at once, inside CPython's own loops. A *mask* has
1 in the cells that belong to it; other boards hold a count from 0 to 15 in each.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from minesweeper.rules.grid import Cell, Grid

_HEX = b"0123456789abcdef"
_TO_HEX = bytes.maketrans(bytes(range(16)), _HEX)
_FROM_HEX = bytes.maketrans(_HEX, bytes(range(16)))


def pack(values: bytes | bytearray) -> int:
    return int(values.translate(_TO_HEX)[::-1], 16)


class Bitboard:
    """The operations on boards of one size."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.everywhere = pack(b"\1" * grid.area)
        self._area = grid.area
        self._row = 4 * grid.width
        self._has_right = pack((b"\1" * (grid.width - 1) + b"\0") * grid.height)
        self._has_left = self._has_right << 4

    def unpack(self, board: int) -> bytes:
        """A byte for each cell."""
        return (b"%x" % board)[::-1].translate(_FROM_HEX).ljust(self._area, b"\0")

    def cells(self, mask: int) -> list[Cell]:
        return list(compress(range(self._area), self.unpack(mask))) if mask else []

    def mask(self, cells: Iterable[Cell]) -> int:
        values = bytearray(self._area)
        for cell in cells:
            values[cell] = 1
        return pack(values)

    def count_near(self, mask: int) -> int:
        """How many cells of the mask are in each cell's 3×3. Spills below the last row."""
        across = mask + ((mask & self._has_right) << 4) + ((mask & self._has_left) >> 4)
        return across + (across << self._row) + (across >> self._row)

    def near(self, mask: int) -> int:
        """The mask and its neighbours. Spills below the last row."""
        across = mask | (mask & self._has_right) << 4 | (mask & self._has_left) >> 4
        return across | across << self._row | across >> self._row

    def equal(self, first: int, second: int) -> int:
        """The mask of the cells where two boards hold the same count."""
        differ = first ^ second
        differ |= differ >> 1
        return self.everywhere & ~(differ | differ >> 2)

    def at_most(self, first: int, second: int) -> int:
        """The mask of the cells where the first board's count is no more than the second's."""
        # On the three low bits, with the fourth lent for the subtraction; then on the fourth.
        low, high = 7 * self.everywhere, 8 * self.everywhere
        low_fits = (second & low | high) - (first & low)
        return (second & ~first | ~(first ^ second) & low_fits) >> 3 & self.everywhere

    def look(self, mask: int, dx: int, dy: int) -> int:
        """The cells that have one of the mask `dx` to their right and `dy` below."""
        for _ in range(abs(dx)):
            mask = (mask & self._has_left) >> 4 if dx > 0 else (mask & self._has_right) << 4
        return mask >> dy * self._row if dy >= 0 else mask << -dy * self._row & self.everywhere


@lru_cache(maxsize=8)
def bitboard(grid: Grid) -> Bitboard:
    return Bitboard(grid)
