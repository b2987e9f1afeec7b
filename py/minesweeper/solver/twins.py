"""Finds the 50/50s: two ways of holding mines that look alike from nearly every other cell."""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from minesweeper.rules import Cell, Grid
from minesweeper.rules.bitboard import Bitboard
from minesweeper.rules.squares import SquareBitboard
from minesweeper.solver.facts import Facts

Twins: TypeAlias = tuple[frozenset[Cell], frozenset[Cell], frozenset[Cell]]
"""Two halves, of which one holds the mines, and the witnesses whose numbers can tell which."""
_Offsets: TypeAlias = tuple[tuple[int, int], ...]
_Halves: TypeAlias = tuple[_Offsets, _Offsets]

_HALVES = (((0, 0),), ((1, 0),)), (((0, 0),), ((0, 1),)), (((0, 0), (1, 1)), ((1, 0), (0, 1)))
"""The places in which twins are sought: side by side, one above the other, and crosswise."""


def has_twin(board: Bitboard, mines: int) -> bool:
    """Tell at a glance whether a layout holds a 50/50 that no play could settle. May miss one."""
    clear = board.everywhere ^ mines
    return isinstance(board, SquareBitboard) and any(
        _places(board, halves, mines, clear, clear) or _places(board, halves, clear, mines, clear)
        for halves in _HALVES
    )


def unknown_twins(facts: Facts, bordering: frozenset[Cell]) -> Iterator[Twins]:
    """Yield the twins of unknown cells that begin on a border and have no open witness."""
    grid, board, unknown = facts.grid, facts.board, facts.unknown
    near_border = board.near(board.mask(bordering))
    is_unknown, is_open = board.unpack(unknown), board.unpack(facts.opened)
    for halves in _HALVES:
        for origin in board.cells(
            near_border & _places(board, halves, unknown, unknown, facts.opened)
        ):
            first = _cells_at(grid, origin, halves[0])
            if bordering.isdisjoint(first):
                continue
            second = _cells_at(grid, origin, halves[1])
            witnesses = _witnesses(grid, first, second)
            is_whole = sum(is_unknown[cell] for cell in first | second) == 2 * len(halves[0])
            if is_whole and not any(is_open[cell] for cell in witnesses):
                yield first, second, frozenset(cell for cell in witnesses if is_unknown[cell])


def _cells_at(grid: Grid, origin: Cell, offsets: _Offsets) -> frozenset[Cell]:
    return frozenset(cell for at in offsets if (cell := grid.beside(origin, *at)) is not None)


def _witnesses(grid: Grid, first: frozenset[Cell], second: frozenset[Cell]) -> set[Cell]:
    """Return the other cells that touch more of one half than of the other."""
    one, other = (
        [near for cell in half for near in grid.neighbours(cell)] for half in (first, second)
    )
    return {cell for cell in one + other if one.count(cell) != other.count(cell)} - first - second


def _places(board: Bitboard, halves: _Halves, first: int, second: int, no_mine: int) -> int:
    """Return the cells at which the halves may lie in those masks, with no witness in `no_mine`."""
    found = board.everywhere
    if isinstance(board, SquareBitboard):  # On any other grid, no cell is ruled out.
        for offsets, mask in zip(halves, (first, second), strict=True):
            for dx, dy in offsets:
                found &= board.look(mask, dx, dy)
        for dx, dy in _square_witnesses(halves):
            found &= ~board.look(no_mine, dx, dy)
    return found


@cache
def _square_witnesses(halves: _Halves) -> _Offsets:
    grid = Grid(4, 4)
    first, second = (_cells_at(grid, grid.cell(1, 1), half) for half in halves)
    return tuple((x - 1, y - 1) for x, y in map(grid.xy, _witnesses(grid, first, second)))
