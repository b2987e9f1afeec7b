"""The boards that a player can ask for."""

import re
from dataclasses import InitVar, dataclass, field
from enum import Enum

from minesweeper.rules.errors import BoardCause, BoardError
from minesweeper.rules.grid import Grid, Shape
from minesweeper.rules.shapes import GRIDS

SIDES = range(4, 201)
_OPENING_AREA = 9
_USUAL_MINES = {Shape.SQUARE: 30, Shape.HEX: 30, Shape.WRAP: 38, Shape.KNIGHT: 32}
"""For the default size. With more, a knight's first click often leaves nothing to go on."""
_TEXT = re.compile(
    rf"(?:({'|'.join(Shape)})-)?(\d{{1,9}})\s*[x×]\s*(\d{{1,9}})\s*[x×/]\s*(\d{{1,9}})"
)


def mine_counts(width: int, height: int) -> range:
    """Return the mine counts that leave room for the first click and its eight neighbours."""
    return range(1, width * height - _OPENING_AREA + 1)


@dataclass(frozen=True, slots=True)
class Board:
    """A size, a shape and a number of mines, before any is placed."""

    width: int
    height: int
    mines: int
    is_checked: InitVar[bool] = True
    """False lets in other programs' boards, which can be smaller or denser than ours."""
    shape: Shape = field(default=Shape.SQUARE, kw_only=True)

    def __post_init__(self, is_checked: bool) -> None:
        if not is_checked:
            return
        _require(BoardCause.WIDTH_OUT_OF_RANGE, self.width, SIDES)
        _require(BoardCause.HEIGHT_OUT_OF_RANGE, self.height, SIDES)
        _require(BoardCause.MINES_OUT_OF_RANGE, self.mines, mine_counts(self.width, self.height))

    @classmethod
    def parse(cls, text: str, *, is_checked: bool = True) -> "Board":
        """Read a preset's name, or shorthand such as `30x16x99` or `hex-16x12x30`."""
        text = text.strip().lower()
        if preset := PRESETS.get(text):
            return preset
        if not (match := _TEXT.fullmatch(text)):
            raise BoardError(BoardCause.NOT_A_BOARD)
        shape, width, height, mines = match.groups(Shape.SQUARE)
        return cls(int(width), int(height), int(mines), is_checked, shape=Shape(shape))

    def __str__(self) -> str:
        size = f"{self.width}x{self.height}x{self.mines}"
        return size if self.shape is Shape.SQUARE else f"{self.shape}-{size}"

    @property
    def can_be_dealt(self) -> bool:
        is_in_range = self.width in SIDES and self.height in SIDES
        return is_in_range and self.mines in mine_counts(self.width, self.height)

    @property
    def grid(self) -> Grid:
        return GRIDS[self.shape](self.width, self.height)


def shaped_board(text: str, shape: str | None) -> Board:
    """Read a board, in any shape that a program names. A text with another shape is refused."""
    board = Board.parse(text)
    if shape is None:
        return board
    if shape not in [*Shape]:
        raise ValueError(f"expected shape as one of {', '.join(Shape)}, but got {shape!r}")
    if shape != board.shape and board.shape in text.lower():
        raise ValueError(f"expected one shape, but got both {board.shape} and {shape}")
    return Board(board.width, board.height, board.mines, shape=Shape(shape))


def usual_mines(shape: Shape, area: int) -> int:
    """Return the mines with which a board is about as easy to win as the default one."""
    return area * _USUAL_MINES[shape] // DEFAULT_BOARD.grid.area


def board_to_fill(columns: int, rows: int) -> Board:
    """Return the allowed board nearest to this size, as dense as the default one."""
    width, height = (min(max(side, SIDES[0]), SIDES[-1]) for side in (columns, rows))
    return Board(width, height, usual_mines(Shape.SQUARE, width * height))


class Logic(Enum):
    """What a no-guess board may ask of the player."""

    SIMPLE = "simple"
    ANY = "any"
    DEEP = "deep"
    """Any logic, and it is sure to need some steps that take three clues or more."""


def _require(cause: BoardCause, value: int, allowed: range) -> None:
    if value not in allowed:
        raise BoardError(cause, least=allowed[0], most=allowed[-1], given=value)


PRESETS = {
    "easy": Board(8, 8, 10),
    "beginner": Board(9, 9, 10),
    "arcade": Board(16, 12, 30),
    "medium": Board(16, 16, 40),
    "hard": Board(22, 18, 65),
    "expert": Board(30, 16, 99),
}
DEFAULT_BOARD = PRESETS["arcade"]
