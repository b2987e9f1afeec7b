"""A position as `.mine` text, and as a link: its header, a dash, and the same cells.

For part of a board, lines of the text name its open sides, and `O` is a cell left out.
"""

import re

from minesweeper.formats.posted.grids import reading_grid
from minesweeper.formats.posted.reading import Reading
from minesweeper.jobs import Job
from minesweeper.records.crop import Crop, Side, as_crop, cropped
from minesweeper.records.errors import Cause, UnreadableError, check_is_square, checked_grid
from minesweeper.rules import Face, Position

PREFIX = "#position="
# In the order of `Face`. A mine that a loss has shown is a "?".
_SYMBOLS = bytes.maketrans(bytes(range(15)), b"012345678HF??FF")
_FACES = bytes.maketrans(b"012345678HFO", bytes([*range(11), Face.HIDDEN]))
_NONE, _MARGINS = "none", "margins"
_SIDES = re.compile(rf"\b(cut|unsure):((?:,? (?:{'|'.join([*Side, _NONE, _MARGINS])})\b){{1,5}})")
_LEFT_OUT = re.compile(r"O(?![a-z])")
_LINK_HEAD = re.compile(PREFIX + r"(\d{1,3})x(\d{1,3})(?:x(\d{1,9})|([lrtbLRTBm]{1,5}))?-", re.A)
_LINK_CELLS = re.compile(r"[0-8HFO\s]*")


def mine_header(position: Position) -> str:
    """Return the header of `.mine` text: `30x16x99`, or `30x16` without a mine count."""
    size = f"{position.grid.width}x{position.grid.height}"
    return size if position.mines is None else f"{size}x{position.mines}"


def _rows(position: Position) -> list[str]:
    """Return a position's rows in the symbols of `.mine` text."""
    check_is_square(position.grid)
    cells = list(position.faces.translate(_SYMBOLS).decode())
    for cell in as_crop(position).left_out:
        cells[cell] = "O"
    return ["".join(row) for row in position.grid.rows(cells)]


def position_as_text(position: Position) -> str:
    """Return `.mine` text from which the same position is read, with the same sides."""
    lines = [mine_header(position), *_rows(position), ""]
    if isinstance(position, Crop):
        cut = [side.value for side in Side if side in position.cut]
        unsure = [side.value for side in Side if side in position.unsure]
        unsure += [_MARGINS] if position.has_margins else []
        named = {"cut": cut if cut or unsure else [_NONE], "unsure": unsure}
        lines[:0] = [f"{kind}: {' '.join(sides)}" for kind, sides in named.items() if sides]
    return "\n".join(lines)


def reading_with_cuts(text: str, mines: int | None) -> Job[Reading]:
    """Read a text's grid. If a line names the cut sides, the other sides are real."""
    named = {kind: set(re.findall(r"\w+", sides)) for kind, sides in _SIDES.findall(text)}
    if not named:
        return (yield from reading_grid(text, mines))
    # The cells that were left out are those in which these two readings differ.
    position, assumed = yield from reading_grid(_LEFT_OUT.sub("H", text), mines)
    other, _ = yield from reading_grid(_LEFT_OUT.sub("F", text), mines)
    if not (isinstance(position, Position) and isinstance(other, Position)):
        return Reading(position, assumed)
    pairs = enumerate(zip(position.faces, other.faces, strict=False))
    left_out = (cell for cell, (one, another) in pairs if one != another)
    cut, unsure = (named.get(kind, set()) & set(Side) for kind in ("cut", "unsure"))
    read_as = as_crop(position)
    if "cut" not in named:  # The word may be a player's own, as in "I'm unsure: left or right?"
        cut, unsure = set(read_as.cut), unsure | read_as.unsure
    has_margins = read_as.has_margins or _MARGINS in named.get("unsure", ())
    part = cropped(position, cut, left_out, unsure=unsure, has_margins=has_margins)
    return Reading(part, assumed)


def position_link(position: Position) -> str:
    """Return the fragment. After the size come the cut sides' initials, the unsure in capitals."""
    crop = as_crop(position)
    sides = "".join(side[0] for side in Side if side in crop.cut)
    sides += "".join(side[0].upper() for side in Side if side in crop.unsure)
    sides += _MARGINS[0] if crop.has_margins else ""
    cells = "".join(_rows(position)).replace("?", "H")  # The mines that a loss has shown.
    return f"{PREFIX}{mine_header(position)}{sides}-{cells}"


def read_position_link(text: str) -> Position:
    """Return the position whose link is in `text`. Mail may have wrapped its lines."""
    if not (head := _LINK_HEAD.search(text)):
        raise UnreadableError(Cause.LINK_DAMAGED)
    grid, cells, initials = checked_grid(int(head[1]), int(head[2])), "", head[4] or ""
    found = _LINK_CELLS.match(text, head.end(), head.end() + 3 * grid.area + 1)
    for piece in found[0].split() if found else ():
        cells += piece if len(cells) < grid.area else ""
    if len(cells) != grid.area or (head[3] and "O" in cells):
        raise UnreadableError(Cause.LINK_DAMAGED)
    position = Position(grid, int(head[3]) if head[3] else None, cells.encode().translate(_FACES))
    cut, unsure = ([s for s in Side if s[0] in each] for each in (initials, initials.swapcase()))
    left_out = [cell for cell, symbol in enumerate(cells) if symbol == "O"]
    return cropped(position, cut, left_out, unsure=unsure, has_margins=_MARGINS[0] in initials)
