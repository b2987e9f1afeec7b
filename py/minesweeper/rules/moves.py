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


Move: TypeAlias = Open | Chord | Flag


@dataclass(frozen=True, slots=True)
class Opened:
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Flagged:
    pass


@dataclass(frozen=True, slots=True)
class Unflagged:
    pass


@dataclass(frozen=True, slots=True)
class Won:
    pass


@dataclass(frozen=True, slots=True)
class Lost:
    hit: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Unchanged:
    pass


Outcome: TypeAlias = Opened | Flagged | Unflagged | Won | Lost | Unchanged
