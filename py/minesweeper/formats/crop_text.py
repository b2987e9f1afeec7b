"""`.mine` text for part of a board: lines name its open sides, and `O` is a cell left out."""

import re

from minesweeper.formats.boards import LEFT_OUT, mine_header, mine_rows
from minesweeper.formats.posted.grids import reading_grid
from minesweeper.formats.posted.reading import Reading
from minesweeper.jobs import Job
from minesweeper.records.crop import Crop, as_crop, cropped
from minesweeper.records.parts import Side
from minesweeper.rules.position import Position

_NONE, _MARGINS = "none", "margins"
_SIDES = re.compile(rf"\b(cut|unsure):((?:,? (?:{'|'.join([*Side, _NONE, _MARGINS])})\b){{1,5}})")
_LEFT_OUT = re.compile(rf"{LEFT_OUT}(?![a-z])")


def position_as_text(position: Position) -> str:
    """Return `.mine` text from which the same position is read, with the same sides."""
    lines = [mine_header(position), *mine_rows(position), ""]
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
