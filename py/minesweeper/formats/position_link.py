"""A position in a link's fragment: its header, a dash, and its cells as `.mine` text has them."""

import re

from minesweeper.formats.boards import LEFT_OUT, mine_header, mine_rows
from minesweeper.records.crop import as_crop, cropped
from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.records.parts import Side
from minesweeper.rules.position import Position

PREFIX = "#position="
_SYMBOLS = "012345678HF"
_MARGINS = "m"
_HEAD = re.compile(PREFIX + r"(\d{1,3})x(\d{1,3})(?:x(\d{1,9})|([lrtbLRTBm]{1,5}))?-", re.ASCII)
_CELLS = re.compile(rf"[{_SYMBOLS}{LEFT_OUT}\s]*")
_FACES = bytes.maketrans(_SYMBOLS.encode(), bytes(range(len(_SYMBOLS))))


def position_link(position: Position) -> str:
    """Return the fragment. After the size come the cut sides' initials, the unsure in capitals."""
    crop = as_crop(position)
    sides = "".join(side[0] for side in Side if side in crop.cut)
    sides += "".join(side[0].upper() for side in Side if side in crop.unsure)
    sides += _MARGINS if crop.has_margins else ""
    cells = "".join(mine_rows(position)).replace("?", "H")  # The mines that a loss has shown.
    return f"{PREFIX}{mine_header(position)}{sides}-{cells}"


def read_position_link(text: str) -> Position:
    """Return the position whose link is in `text`. Mail may have wrapped its lines."""
    if not (head := _HEAD.search(text)):
        raise UnreadableError(Cause.LINK_DAMAGED)
    grid, cells, initials = checked_grid(int(head[1]), int(head[2])), "", head[4] or ""
    found = _CELLS.match(text, head.end(), head.end() + 3 * grid.area + 1)
    for piece in found[0].split() if found else ():
        cells += piece if len(cells) < grid.area else ""
    if len(cells) != grid.area or (head[3] and LEFT_OUT in cells):
        raise UnreadableError(Cause.LINK_DAMAGED)
    faces = cells.replace(LEFT_OUT, "H").encode().translate(_FACES)
    position = Position(grid, int(head[3]) if head[3] else None, faces)
    cut, unsure = ([s for s in Side if s[0] in each] for each in (initials, initials.swapcase()))
    left_out = [cell for cell, symbol in enumerate(cells) if symbol == LEFT_OUT]
    return cropped(position, cut, left_out, unsure=unsure, has_margins=_MARGINS in initials)
