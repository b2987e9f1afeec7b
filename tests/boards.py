"""Boards drawn as text, so that a test shows what it is about."""

from hypothesis import strategies as st

from minesweeper.rules.board import Board, mine_counts
from minesweeper.rules.game import Game
from minesweeper.rules.grid import Shape
from minesweeper.rules.layout import Layout
from minesweeper.rules.position import Position
from minesweeper.rules.shapes import GRIDS
from minesweeper.wording.pointing import BOXED_DIGITS, pieces

# In the order of `Face`: hidden, flag, mine, hit mine, flagged mine, wrong flag.
SYMBOLS = "012345678?F*!#X-"


def layout_from(*rows, shape=Shape.SQUARE):
    cells = "".join(rows)
    mines = frozenset(cell for cell, symbol in enumerate(cells) if symbol == "*")
    return Layout(GRIDS[shape](len(rows[0]), len(rows)), mines)


def game_from(*rows):
    return Game(layout_from(*rows))


def position_from(*rows, mines, shape=Shape.SQUARE):
    faces = bytes(map(SYMBOLS.index, "".join(rows)))
    return Position(GRIDS[shape](len(rows[0]), len(rows)), mines, faces)


def picture(position):
    """The rows, with a space between them."""
    text, width = "".join(SYMBOLS[face] for face in position.faces), position.grid.width
    return " ".join(text[start : start + width] for start in range(0, len(text), width))


@st.composite
def boards(draw, longest_side=9):
    width, height = (draw(st.integers(4, longest_side)) for _ in "xy")
    return Board(width, height, draw(st.sampled_from(mine_counts(width, height))))


def bracketed(text):
    """Return a sentence with each mark that would be drawn in brackets, as in "the [1]"."""
    return "".join(_bracketed(sign) if sign else part for part, sign in pieces(text))


def _bracketed(sign):
    return f"[[{int(sign)}]]" if sign in BOXED_DIGITS else f"[{sign}]"
