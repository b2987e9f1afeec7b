"""Decides which sides of a board are its own, and which were cut off."""

from minesweeper.jobs import Job
from minesweeper.pictures.extent import Extent
from minesweeper.pictures.guesses import NUMBERS
from minesweeper.pictures.looks import Look
from minesweeper.pictures.meanings import Meanings, find_meanings
from minesweeper.pictures.parts import Part, Side, cells_along
from minesweeper.pictures.referee import BROKEN_NUMBER, Referee
from minesweeper.rules.grid import Cell, Grid

_USUAL_SIZES = {(8, 8), (9, 9), (8, 10), (14, 18), (16, 16), (16, 30), (20, 24)}
_ENOUGH_NUMBERS = 10
"""So many along a cut would hardly ever fit the rules without the mines beyond it."""


def _is_usual(grid: Grid) -> bool:
    return tuple(sorted((grid.width, grid.height))) in _USUAL_SIZES


def _is_snug(flush: frozenset[Side]) -> bool:
    """As a phone shows a board, or a careful crop."""
    return flush in (set(Side), {Side.LEFT, Side.RIGHT}, {Side.TOP, Side.BOTTOM})


def meanings_and_cut(looks: list[Look], extent: Extent) -> Job[tuple[frozenset[Side], Meanings]]:
    """A side is also cut if its numbers need mines past it."""
    grid, cut, flush = extent.grid, extent.cut, extent.flush
    if cut or not (_is_usual(grid) or _is_snug(flush)):
        cut |= flush
    meanings = yield from find_meanings(looks, Referee(looks, Part(grid, cut)))
    if meanings.cost < BROKEN_NUMBER or len(cut) == len(Side):
        return cut, meanings
    lenient = Referee(looks, Part(grid, frozenset(Side)))
    loose = yield from find_meanings(looks, lenient)
    # One misread number at the edge could do as much, unless the picture ends there.
    if loose.cost > meanings.cost - BROKEN_NUMBER * (0.7 if flush else 1.7):
        return cut, meanings
    least = (yield from lenient.judge(loose.faces)).cost
    for side in Side:
        others = Referee(looks, Part(grid, frozenset(Side) - {side}))
        if (yield from others.judge(loose.faces)).cost > least:
            cut |= {side}
    return cut | flush, loose


def numbers_in_doubt(grid: Grid, faces: bytes, flush: frozenset[Side]) -> set[Cell]:
    """Those at the picture's edge, where little says that the board ends there too."""
    numbers = {cell for cell in cells_along(grid, flush) if faces[cell] in NUMBERS}
    is_whole = len(numbers) >= _ENOUGH_NUMBERS or (_is_usual(grid) and _is_snug(flush))
    return set() if is_whole else numbers
