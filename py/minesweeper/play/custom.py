"""The reader of a custom board's size and mines, as the player typed them."""

import re

from minesweeper.rules import SIDES, Board, Shape
from minesweeper.rules.board import mine_counts, usual_mines

_WHOLE_NUMBER = re.compile(r"\+?(\d{1,9}|\d{1,3}(?:[,\s]\d{3}){1,2})")


def read_custom(shape: Shape, width: str, height: str, mines: str) -> Board | dict[str, range]:
    """Return the board, or else the allowed range of each field that is outside its range."""
    columns, rows, count = map(_whole_number, (width, height, mines))
    wrong = {name: SIDES for name, n in (("width", columns), ("height", rows)) if n not in SIDES}
    if wrong:
        return wrong  # Without a size there is no range to give for the mines.
    allowed = mine_counts(columns, rows)
    return Board(columns, rows, count, shape=shape) if count in allowed else {"mines": allowed}


def offered_mines(shape: Shape, width: str, height: str) -> int | None:
    """Return a sensible number of mines, or None while the size is not one that is allowed."""
    columns, rows = _whole_number(width), _whole_number(height)
    return usual_mines(shape, columns * rows) if columns in SIDES and rows in SIDES else None


def _whole_number(text: str) -> int:
    """Return the whole number in `text`, or else 0, which no field allows."""
    return int(re.sub(r"\D", "", text)) if _WHOLE_NUMBER.fullmatch(text.strip()) else 0
