"""What a player can do, and what can come of it."""

from dataclasses import dataclass
from typing import TypeAlias

from minesweeper.rules.grid import Cell


@dataclass(frozen=True, slots=True)
class Open:
    """Open a hidden cell, or chord an open one."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Chord:
    """Open the hidden neighbours of a number that has exactly its flags."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Flag:
    """Put a flag on a hidden cell, or take it off."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Question:
    """Put a question mark on a cell, in place of any flag, or take it off. It protects nothing."""

    cell: Cell


Move: TypeAlias = Open | Chord | Flag | Question


@dataclass(frozen=True, slots=True)
class Opened:
    cells: tuple[Cell, ...]

    @property
    def is_flood(self) -> bool:
        """More than a chord can open without meeting a blank."""
        return len(self.cells) > 8


@dataclass(frozen=True, slots=True)
class Flagged:
    pass


@dataclass(frozen=True, slots=True)
class Unflagged:
    pass


@dataclass(frozen=True, slots=True)
class Questioned:
    is_on: bool


@dataclass(frozen=True, slots=True)
class Won:
    pass


@dataclass(frozen=True, slots=True)
class Lost:
    hit: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Unchanged:
    pass


Outcome: TypeAlias = Opened | Flagged | Unflagged | Questioned | Won | Lost | Unchanged
