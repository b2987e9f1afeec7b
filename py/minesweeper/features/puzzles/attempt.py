"""How far the player has got with one puzzle."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from minesweeper.rules import Cell


class Medal(IntEnum):
    NONE = 0
    SOLVED = 1
    CLEAN = 2
    """Solved with no slip and no hint."""


class Attempt(NamedTuple):
    """The latest try at a puzzle, and the best result of any."""

    tries: int = 0
    """How many tries came before this one."""
    date_ms: int = 0
    best: Medal = Medal.NONE
    is_solved: bool = False
    slips: int = 0
    hints: int = 0
    opened: int = 0
    """A bit for each cell, as `flags` has."""
    flags: int = 0
    stance: str = ""

    @classmethod
    def read(cls, text: str) -> "Attempt":
        """Return the attempt that has this `text`, or raise `ValueError`."""
        parts = text.split(" ", 8)
        figures, stance = parts[:8], "".join(parts[8:])
        tries, date_ms, best, is_solved, slips, hints, opened, flags = map(_figure, figures)
        return cls(
            tries, date_ms, Medal(best), bool(is_solved), slips, hints, opened, flags, stance
        )

    @property
    def text(self) -> str:
        return " ".join([*(f"{figure:x}" for figure in self[:-1]), self.stance]).rstrip()

    @property
    def medal(self) -> Medal:
        """What this try has earned, or will if nothing more goes wrong."""
        return Medal.SOLVED if self.slips or self.hints else Medal.CLEAN

    @property
    def is_half_done(self) -> bool:
        return not self.is_solved and any([self.opened, self.flags, self.slips, self.hints])

    def merged(self, other: "Attempt") -> "Attempt":
        """Return the two as one. Neither order nor repetition changes the result.

        Two copies of one try pool their open cells, slips and hints, and have the later's marks.
        """
        later = max(self, other, key=lambda each: (*each[:2], each.flags, each.stance))
        later = later._replace(best=max(self.best, other.best))
        if self.tries != other.tries:
            return later
        return later._replace(
            is_solved=self.is_solved or other.is_solved,
            slips=max(self.slips, other.slips),
            hints=max(self.hints, other.hints),
            opened=self.opened | other.opened,
        )


def mask(cells: Iterable[Cell]) -> int:
    return sum(1 << cell for cell in set(cells))


def among(cells: Iterable[Cell], bits: int) -> list[Cell]:
    """Return those of `cells` whose bit is set."""
    return [cell for cell in cells if bits >> cell & 1]


def _figure(digits: str) -> int:
    if (value := int(digits, 16)).bit_length() > 256 or value < 0:
        raise ValueError(digits)
    return value
