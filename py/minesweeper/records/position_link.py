"""A position in a link's fragment: its header, a dash, and its cells as `.mine` text has them."""

import re

from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.records.formats.boards import write_mine
from minesweeper.rules.position import Position

PREFIX = "#position="
_SYMBOLS = "012345678HF"
_HEAD = re.compile(PREFIX + r"(\d{1,3})x(\d{1,3})(?:x(\d{1,9}))?-", re.ASCII)
_CELLS = re.compile(rf"[{_SYMBOLS}\s]*")
_FACES = bytes.maketrans(_SYMBOLS.encode(), bytes(range(len(_SYMBOLS))))


def position_link(position: Position) -> str:
    header, *rows = write_mine(position.as_played()).decode().split()
    return f"{PREFIX}{header}-{''.join(rows)}"


def read_position_link(text: str) -> Position:
    """`text` holds a link. Mail may have wrapped its lines."""
    if not (head := _HEAD.search(text)):
        raise UnreadableError(Cause.LINK_DAMAGED)
    grid, cells = checked_grid(int(head[1]), int(head[2])), ""
    found = _CELLS.match(text, head.end(), head.end() + 3 * grid.area + 1)
    for piece in found[0].split() if found else ():
        cells += piece if len(cells) < grid.area else ""
    if len(cells) != grid.area:
        raise UnreadableError(Cause.LINK_DAMAGED)
    return Position(grid, int(head[3]) if head[3] else None, cells.encode().translate(_FACES))
