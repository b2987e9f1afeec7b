"""The reader of a custom board's size and mines, as the player typed them."""

import re

from minesweeper.play.facing import Facing, Turning
from minesweeper.rules import SIDES, Board, Grid, Shape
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


def offered_sides(board: Board, shape: Shape, turning: Turning) -> tuple[int, int]:
    """Return the width and height to offer when `board` is given this shape.

    Hexagons never turn, so a tall screen gets them upright, and the other shapes lying again.
    """
    short, long = sorted([board.width, board.height])
    is_hex, was_hex = shape is Shape.HEX, board.shape is Shape.HEX
    is_turned = turning is Turning.WIDE and Facing.on(Grid(long, short), turning).is_turned
    if is_turned and is_hex != was_hex:
        return (short, long) if is_hex else (long, short)
    return board.width, board.height


def _whole_number(text: str) -> int:
    """Return the whole number in `text`, or else 0, which no field allows."""
    return int(re.sub(r"\D", "", text)) if _WHOLE_NUMBER.fullmatch(text.strip()) else 0
