"""A whole board in one integer, four bits to a cell.

One addition or shift then works on every cell at once, inside CPython's own loops. A *mask* has
1 in the cells that belong to it; other boards hold a count from 0 to 15 in each.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import compress
from typing import TypeAlias

Steps: TypeAlias = tuple[tuple[int, ...], ...]
"""A table that gives, for each cell, what to add to it to reach each of its neighbours."""

_HEX = b"0123456789abcdef"
_TO_HEX = bytes.maketrans(bytes(range(16)), _HEX)
_FROM_HEX = bytes.maketrans(_HEX, bytes(range(16)))


def pack(values: bytes | bytearray) -> int:
    return int(values.translate(_TO_HEX)[::-1], 16)


class Bitboard:
    """The operations on the boards of one grid, of any shape. `Grid.bitboard` makes it."""

    def __init__(self, steps: Steps) -> None:
        self.steps, self.area = steps, len(steps)
        self.everywhere = pack(b"\1" * self.area)

    def unpack(self, board: int) -> bytes:
        """Return the board's counts, a byte for each cell."""
        return (b"%x" % board)[::-1].translate(_FROM_HEX).ljust(self.area, b"\0")[: self.area]

    def cells(self, mask: int) -> list[int]:
        return list(compress(range(self.area), self.unpack(mask))) if mask else []

    def mask(self, cells: Iterable[int]) -> int:
        values = bytearray(self.area)
        for cell in cells:
            values[cell] = 1
        return pack(values)

    def only(self, cell: int) -> int:
        """Return the mask of one cell."""
        return 1 << 4 * cell

    def count_near(self, mask: int) -> int:
        """Count for each cell how many of the mask it touches or is. May spill past the end."""
        return mask + sum(
            (mask & cells) << 4 * step if step > 0 else (mask & cells) >> -4 * step
            for step, cells in self._cells_with_step.items()
        )

    def near(self, mask: int) -> int:
        """Return the mask with its cells' neighbours added. May spill past the end."""
        return self.everywhere ^ self.equal(self.count_near(mask), 0)

    def equal(self, first: int, second: int) -> int:
        """Return the mask of the cells where two boards hold the same count."""
        differ = first ^ second
        differ |= differ >> 1
        return self.everywhere & ~(differ | differ >> 2)

    def at_most(self, first: int, second: int) -> int:
        """Return the mask of the cells where the first board holds no more than the second."""
        # On the three low bits, with the fourth lent for the subtraction; then on the fourth.
        low, high = 7 * self.everywhere, 8 * self.everywhere
        low_fits = (second & low | high) - (first & low)
        return (second & ~first | ~(first ^ second) & low_fits) >> 3 & self.everywhere

    @cached_property
    def _cells_with_step(self) -> dict[int, int]:
        kinds = {own: kind for kind, own in enumerate(set(self.steps))}
        cells = bytes(map(kinds.__getitem__, self.steps))
        return {
            step: pack(cells.translate(bytes(step in own for own in kinds).ljust(256)))
            for step in set().union(*kinds)
        }
