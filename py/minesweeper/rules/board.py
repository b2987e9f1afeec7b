"""The boards that a player can ask for."""

import re
from dataclasses import dataclass
from enum import Enum

from minesweeper.rules.grid import Grid

SIDES = range(4, 201)
_OPENING_AREA = 9


def mine_counts(width: int, height: int) -> range:
    """The mine counts that leave the first click's 3×3 free, wherever it falls."""
    return range(1, width * height - _OPENING_AREA + 1)


@dataclass(frozen=True, slots=True)
class Board:
    """A size and a number of mines, before any is placed."""

    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        _require("width", self.width, SIDES)
        _require("height", self.height, SIDES)
        _require("number of mines", self.mines, mine_counts(self.width, self.height))

    @classmethod
    def parse(cls, text: str) -> "Board":
        """Read the community's shorthand, such as `30x16x99`, or a preset's name."""
        if preset := PRESETS.get(text.strip().lower()):
            return preset
        match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*[xX×/]\s*(\d{1,9})\s*", text)
        if not match:
            raise ValueError("write a board as width, height and mines, like 30x16x99")
        return cls(*map(int, match.groups()))

    def __str__(self) -> str:
        return f"{self.width}x{self.height}x{self.mines}"

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)


def board_to_fill(columns: int, rows: int) -> Board:
    """The allowed board nearest to this size, as dense as the default one."""
    width, height = (min(max(side, SIDES[0]), SIDES[-1]) for side in (columns, rows))
    return Board(width, height, width * height * DEFAULT_BOARD.mines // DEFAULT_BOARD.grid.area)


class Logic(Enum):
    """What a no-guess board may ask of the player."""

    SIMPLE = "simple"
    ANY = "any"


def _require(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise ValueError(f"the {name} must be from {allowed[0]} to {allowed[-1]}, not {value}")


PRESETS = {
    "easy": Board(8, 8, 10),
    "beginner": Board(9, 9, 10),
    "arcade": Board(16, 12, 30),
    "medium": Board(16, 16, 40),
    "hard": Board(22, 18, 65),
    "expert": Board(30, 16, 99),
}
DEFAULT_BOARD = PRESETS["arcade"]
