"""A reader of big-endian fields, for which running out of bytes has one clear cause."""

import struct
from collections.abc import Iterator

from minesweeper.records import Cause, UnreadableError
from minesweeper.records.bitmap import checked_layout
from minesweeper.rules import Grid, Layout

_BYTES_A_SLICE = 2048


class Fields:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.offset = self._told_at = 0

    def progress(self) -> Iterator[float]:
        """Yield the fraction read, if a slice's worth has gone by since it was last yielded."""
        if self.offset - self._told_at >= _BYTES_A_SLICE:
            self._told_at = self.offset
            yield self.offset / len(self.data)

    def take(self, count: int) -> bytes:
        start, self.offset = self.offset, self.offset + count
        if self.offset > len(self.data):
            raise UnreadableError(Cause.CUT_SHORT)
        return self.data[start : self.offset]

    def number(self, size: int = 1, *, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), signed=signed)

    def unpack(self, shape: struct.Struct) -> tuple[int, ...]:
        return shape.unpack(self.take(shape.size))

    def until(self, end: bytes) -> bytes:
        """Return the bytes up to the next `end`, and pass over that too."""
        found = self.data.find(end, self.offset)
        if found < 0:
            raise UnreadableError(Cause.CUT_SHORT)
        return self.take(found + len(end) - self.offset).removesuffix(end)

    def pairs(self, count: int) -> list[tuple[int, int]]:
        data = self.take(2 * count)
        return list(zip(data[::2], data[1::2], strict=True))


def layout_at(grid: Grid, places: list[tuple[int, int]]) -> Layout:
    if not all(grid.contains(x, y) for x, y in places):
        raise UnreadableError(Cause.MINE_OFF_BOARD)
    return checked_layout(grid, [grid.cell(x, y) for x, y in places])
