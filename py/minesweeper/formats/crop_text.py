"""`.mine` text for part of a board: lines name its open sides, and `O` is a cell left out."""

import re
from collections.abc import Callable

from minesweeper.formats.boards import write_mine
from minesweeper.formats.posted.reading import Reading
from minesweeper.jobs import Job
from minesweeper.records.crop import LEFT_OUT, Crop, as_crop, cropped
from minesweeper.records.parts import Side
from minesweeper.rules.position import Position

_NONE, _MARGINS = "none", "margins"
_SIDES = re.compile(rf"\b(cut|unsure):((?:,? (?:{'|'.join([*Side, _NONE, _MARGINS])})\b){{1,5}})")
_LEFT_OUT = re.compile(rf"{LEFT_OUT}(?![a-z])")


def position_as_text(position: Position) -> str:
    """Return `.mine` text from which the same position is read, with the same sides."""
    text = write_mine(position).decode()
    if not isinstance(position, Crop):
        return text
    header, *rows = text.split()
    marked = position.grid.rows(list(position.marked("".join(rows))))
    cut = [side.value for side in Side if side in position.cut]
    unsure = [side.value for side in Side if side in position.unsure]
    unsure += [_MARGINS] * position.has_margins
    named = {"cut": cut or [_NONE] * (not unsure), "unsure": unsure}
    lines = [f"{kind}: {' '.join(sides)}" for kind, sides in named.items() if sides]
    return "\n".join([*lines, header, *map("".join, marked), ""])


def reading_with_cuts(text: str, read: Callable[[str], Job[Reading]]) -> Job[Reading]:
    """Read a text with `read`. If a line names the cut sides, those not named are real."""
    named = {kind: set(re.findall(r"\w+", sides)) for kind, sides in _SIDES.findall(text)}
    if not named:
        return (yield from read(text))
    # The cells that were left out are those in which these two readings differ.
    reading = yield from read(_LEFT_OUT.sub("H", text))
    position, other = reading.content, (yield from read(_LEFT_OUT.sub("F", text))).content
    if not (isinstance(position, Position) and isinstance(other, Position)):
        return reading
    pairs = enumerate(zip(position.faces, other.faces, strict=False))
    left_out = (cell for cell, (one, another) in pairs if one != another)
    cut, unsure = (named.get(kind, set()) & set(Side) for kind in ("cut", "unsure"))
    read_as = as_crop(position)
    if "cut" not in named:  # The word may be a player's own, as in "I'm unsure: left or right?"
        cut, unsure = set(read_as.cut), unsure | read_as.unsure
    has_margins = read_as.has_margins or _MARGINS in named.get("unsure", ())
    part = cropped(position, cut, left_out, unsure=unsure, has_margins=has_margins)
    return reading._replace(content=part)
