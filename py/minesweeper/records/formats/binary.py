"""Reading big-endian fields, where running out of bytes has one clear cause."""

from minesweeper.records.bitmap import checked_layout
from minesweeper.records.errors import UnreadableError
from minesweeper.rules.grid import Grid
from minesweeper.rules.layout import Layout

CUT_SHORT = "the file is cut short"


class Fields:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.offset = 0

    def take(self, count: int) -> bytes:
        start, self.offset = self.offset, self.offset + count
        if self.offset > len(self.data):
            raise UnreadableError(CUT_SHORT)
        return self.data[start : self.offset]

    def number(self, size: int = 1, *, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), signed=signed)

    def until(self, end: bytes) -> bytes:
        """Up to `end`, which is passed over."""
        found = self.data.find(end, self.offset)
        if found < 0:
            raise UnreadableError(CUT_SHORT)
        text = self.take(found - self.offset)
        self.take(len(end))
        return text

    def pairs(self, count: int) -> list[tuple[int, int]]:
        data = self.take(2 * count)
        return list(zip(data[::2], data[1::2], strict=True))


def layout_at(grid: Grid, places: list[tuple[int, int]]) -> Layout:
    if not all(grid.contains(x, y) for x, y in places):
        raise UnreadableError("it has a mine off the board")
    return checked_layout(grid, [grid.cell(x, y) for x, y in places])
