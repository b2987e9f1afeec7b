"""A layout as MBF, and a layout or a position as rows of text."""

import re

from minesweeper.formats.binary import Fields, layout_at
from minesweeper.records.crop import as_crop
from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.records.record import Record, board_record
from minesweeper.rules.layout import Layout
from minesweeper.rules.position import Position

LEFT_OUT = "O"
"""The symbol, in a link or a text, of an open cell whose number is not used."""
# In the order of `Face`. A mine that a loss has shown is a "?".
_MINE_SYMBOLS = bytes.maketrans(bytes(range(15)), b"012345678HF??FF")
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
    grid = layout.grid
    places = bytes(n for cell in sorted(layout.mines) for n in grid.xy(cell))
    return bytes([grid.width, grid.height]) + len(layout.mines).to_bytes(2) + places


def layout_rows(layout: Layout, safe: str = ".") -> list[str]:
    """Return a layout's rows, with `*` for a mine and `safe` for any other cell."""
    cells = ["*" if cell in layout.mines else safe for cell in range(layout.grid.area)]
    return ["".join(row) for row in layout.grid.rows(cells)]


def mine_rows(position: Position) -> list[str]:
    """Return a position's rows in the symbols of `.mine` text."""
    cells = list(position.faces.translate(_MINE_SYMBOLS).decode())
    for cell in as_crop(position).left_out:
        cells[cell] = LEFT_OUT
    return ["".join(row) for row in position.grid.rows(cells)]


def mine_header(position: Position) -> str:
    """Return the header of `.mine` text: `30x16x99`, or `30x16` without a mine count."""
    size = f"{position.grid.width}x{position.grid.height}"
    return size if position.mines is None else f"{size}x{position.mines}"
