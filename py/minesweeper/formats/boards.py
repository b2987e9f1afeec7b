"""A layout as MBF, and as rows of text."""

import re

from minesweeper.formats.binary import Fields, layout_at
from minesweeper.records import Record, board_record
from minesweeper.records.errors import Cause, UnreadableError, check_is_square, checked_grid
from minesweeper.rules import Layout

_BYTE = r"(?:0x)?[\da-f]{2}"
# Without spaces, only a whole text will do: some rows of a position would pass too.
HEX = re.compile(
    rf"(?<![\w.]){_BYTE}(?:[\s,]++{_BYTE}\b){{5,}}+|\A\s*+(?:{_BYTE}){{6,}}+\s*+\Z",
    re.IGNORECASE | re.ASCII,
)


def looks_like_mbf(data: bytes) -> bool:
    return len(data) == 4 + 2 * int.from_bytes(data[2:4])


def read_mbf(data: bytes) -> Record:
    fields = Fields(data)
    width, height = fields.take(2)
    places = fields.pairs(fields.number(2))
    if not looks_like_mbf(data):
        raise UnreadableError(Cause.NOT_MBF)
    return board_record(layout_at(checked_grid(width, height), places))


def read_hex_mbf(text: str) -> Record | None:
    """Return the board, if the text holds the bytes of an MBF file in hexadecimal."""
    for found in HEX.finditer(text):
        data = bytes.fromhex(found[0].lower().replace("0x", "").replace(",", " "))
        if looks_like_mbf(data) and all(data[:2]):
            return read_mbf(data)
    return None


def write_mbf(layout: Layout) -> bytes:
    check_is_square(grid := layout.grid)
    places = bytes(n for cell in sorted(layout.mines) for n in grid.xy(cell))
    return bytes([grid.width, grid.height]) + len(layout.mines).to_bytes(2) + places


def layout_rows(layout: Layout, safe: str = ".") -> list[str]:
    """Return a layout's rows, with `*` for a mine and `safe` for any other cell."""
    cells = ["*" if cell in layout.mines else safe for cell in range(layout.grid.area)]
    return ["".join(row) for row in layout.grid.rows(cells)]
