"""Short cuts for the plain grid of squares, which `Grid` takes in place of its general code.

They go by whole rows: cell by cell, 200×200 would take several frames.
"""

import re
from functools import lru_cache

from minesweeper.rules.bitboard import Bitboard, Steps, pack

_BLANK_RUN = re.compile(b"\0+")


@lru_cache(maxsize=8)
def steps(width: int, height: int) -> Steps:
    """Return the table of steps to neighbours. Its cells share at most nine tuples."""

    def reach(length: int) -> list[tuple[tuple[int, ...], int]]:
        return [((0, 1), 1), ((-1, 0, 1), length - 2), ((-1, 0), 1)] if length > 1 else [((0,), 1)]

    table: list[tuple[int, ...]] = []
    for vertical, rows in reach(height):
        row: list[tuple[int, ...]] = []
        for horizontal, columns in reach(width):
            own = tuple(dy * width + dx for dy in vertical for dx in horizontal if dx or dy)
            row += [own] * columns
        table += row * rows
    return tuple(table)


class SquareBitboard(Bitboard):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(steps(width, height))
        self._row = 4 * width
        self._has_right = pack((b"\1" * (width - 1) + b"\0") * height)
        self._has_left = self._has_right << 4

    def count_near(self, mask: int) -> int:
        across = mask + ((mask & self._has_right) << 4) + ((mask & self._has_left) >> 4)
        return across + (across << self._row) + (across >> self._row)

    def near(self, mask: int) -> int:
        across = mask | (mask & self._has_right) << 4 | (mask & self._has_left) >> 4
        return across | across << self._row | across >> self._row

    def look(self, mask: int, dx: int, dy: int) -> int:
        """Return the cells that have one of the mask `dx` to their right and `dy` below."""
        for _ in range(abs(dx)):
            mask = (mask & self._has_left) >> 4 if dx > 0 else (mask & self._has_right) << 4
        return mask >> dy * self._row if dy >= 0 else mask << -dy * self._row & self.everywhere


def flood(
    width: int, blanks: list[int], faces: bytearray, numbers: bytearray, closed: bytes
) -> list[int]:
    """Do what `Grid.flood` does, by runs of cells along the rows."""
    closed_run, opened = re.compile(b"[%b]+" % re.escape(closed)), list[int]()
    runs = [(cell, cell + 1) for cell in blanks]
    while runs:
        left, right = runs.pop()
        # Widen the run over the closed blanks in its row, and then by one cell more.
        first = left - left % width
        while left > first and faces[left - 1] in closed and not numbers[left - 1]:
            left -= 1
        while right < first + width and faces[right] in closed and not numbers[right]:
            right += 1
        left, right = max(first, left - 1), min(first + width, right + 1)
        for shift in (-width, 0, width):
            for found in closed_run.finditer(faces, left + shift, right + shift):
                start, stop = found.span()
                faces[start:stop] = numbers[start:stop]
                opened += range(start, stop)
                runs += (run.span() for run in _BLANK_RUN.finditer(numbers, start, stop))
    return opened
