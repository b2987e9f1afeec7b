"""Shapes whose two ways of holding mines look alike from every other cell: the 50/50s."""

from dataclasses import dataclass
from typing import TypeAlias

from minesweeper.solver.bitboard import Bitboard

Offsets: TypeAlias = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Twins:
    """Mines on `first` or else on `second`. Only a number at one of `witnesses` can tell which."""

    first: Offsets
    second: Offsets
    witnesses: Offsets

    def places(self, board: Bitboard, first: int, second: int, no_mine: int) -> int:
        """Where the two halves lie in those masks and no witness is in `no_mine`."""
        found = board.everywhere
        for offsets, mask in ((self.first, first), (self.second, second)):
            for dx, dy in offsets:
                found &= board.look(mask, dx, dy)
        for dx, dy in self.witnesses:
            found &= ~board.look(no_mine, dx, dy)
        return found


TWINS = (
    Twins(((0, 0),), ((1, 0),), tuple((dx, dy) for dx in (-1, 2) for dy in (-1, 0, 1))),
    Twins(((0, 0),), ((0, 1),), tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 2))),
    Twins(((0, 0), (1, 1)), ((1, 0), (0, 1)), ((-1, -1), (2, -1), (-1, 2), (2, 2))),
)


def has_twin(board: Bitboard, mines: int) -> bool:
    """Whether a layout holds a 50/50 that no play could ever settle."""
    clear = board.everywhere ^ mines
    return any(
        shape.places(board, mines, clear, clear) or shape.places(board, clear, mines, clear)
        for shape in TWINS
    )
