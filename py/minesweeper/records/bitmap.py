"""A layout as one bit a cell, row after row, highest bit first. Several formats share this."""

from itertools import compress

from minesweeper.records.errors import Cause, UnreadableError
from minesweeper.rules import Grid, Layout


def bitmap_size(grid: Grid) -> int:
    return (grid.area + 7) // 8


def to_bitmap(layout: Layout) -> bytes:
    data = bytearray(bitmap_size(layout.grid))
    for cell in layout.mines:
        data[cell // 8] |= 0x80 >> cell % 8
    return bytes(data)


def from_bitmap(grid: Grid, data: bytes) -> Layout:
    if len(data) != bitmap_size(grid):
        raise UnreadableError(Cause.MINES_DO_NOT_FIT, width=grid.width, height=grid.height)
    return checked_layout(grid, cells_in(grid, data))


def cells_in(grid: Grid, data: bytes) -> list[int]:
    bits = f"{int.from_bytes(data):0{8 * len(data)}b}".encode()
    return list(compress(range(grid.area), bits.replace(b"0", b"\0")))


def checked_layout(grid: Grid, mines: list[int]) -> Layout:
    if len(set(mines)) < len(mines):
        raise UnreadableError(Cause.TWO_MINES_IN_ONE_CELL)
    if len(mines) == grid.area:
        raise UnreadableError(Cause.NO_SAFE_CELL)
    return Layout(grid, frozenset(mines))
