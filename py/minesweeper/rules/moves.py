"""What a player can do, and what can come of it."""

from dataclasses import dataclass
from typing import TypeAlias

from minesweeper.rules.grid import Cell, check_is_cell


@dataclass(frozen=True, slots=True)
class _OnCell:
    cell: Cell

    def __post_init__(self) -> None:
        check_is_cell(self.cell)


class Open(_OnCell):
    """Open a hidden cell, or chord an open one."""


class Chord(_OnCell):
    """Open the hidden neighbours of a number that has exactly its flags."""


class Flag(_OnCell):
    """Put a flag on a hidden cell, or take it off."""


class Question(_OnCell):
    """Put a question mark on a cell, in place of any flag, or take it off. It protects nothing."""


Move: TypeAlias = Open | Chord | Flag | Question


@dataclass(frozen=True, slots=True)
class Opened:
    cells: tuple[Cell, ...]

    @property
    def is_flood(self) -> bool:
        """Tell whether more cells opened than a chord can open without meeting a blank."""
        return len(self.cells) > 8


@dataclass(frozen=True, slots=True)
class _Plain:
    """An outcome with no details, equal to any other of its class."""


class Flagged(_Plain):
    """A flag went on."""


class Unflagged(_Plain):
    """A flag came off."""


@dataclass(frozen=True, slots=True)
class Questioned:
    is_on: bool


class Won(_Plain):
    """The last safe cell opened."""


@dataclass(frozen=True, slots=True)
class Lost:
    hit: tuple[Cell, ...]


class Unchanged(_Plain):
    """The move did nothing."""


Outcome: TypeAlias = Opened | Flagged | Unflagged | Questioned | Won | Lost | Unchanged
