"""Decides which sides of a board are cut off, and reads its looks with those sides open."""

from minesweeper.jobs import Job
from minesweeper.pictures.extent import Extent
from minesweeper.pictures.looks import Look
from minesweeper.pictures.meanings import Meanings, find_meanings
from minesweeper.pictures.referee import BROKEN_NUMBER, Referee
from minesweeper.records.crop import Side

_EVERY_SIDE = frozenset(Side)


def meanings_and_cut(
    looks: list[Look], extent: Extent, unframed: frozenset[Side]
) -> Job[tuple[frozenset[Side], Meanings]]:
    """Find what the looks mean, and the cut sides.

    A board is cut if its cells are seen to go on, or its numbers need mines beyond it. It is then
    known to be a part, so every side without a frame counts as cut.
    """
    grid = extent.grid
    referee = Referee(looks, grid, unframed)
    meanings = yield from find_meanings(looks, referee)
    if meanings.cost >= BROKEN_NUMBER and unframed != _EVERY_SIDE:
        loose = yield from find_meanings(looks, Referee(looks, grid, _EVERY_SIDE))
        # One misread number at the edge could do nearly as much.
        if loose.cost <= meanings.cost - 1.7 * BROKEN_NUMBER:
            return _EVERY_SIDE, loose
    if extent.cut or not unframed:
        return unframed, meanings
    if_whole = yield from Referee(looks, grid, frozenset()).clashes(meanings.faces)
    needs_more = if_whole and not (yield from referee.clashes(meanings.faces))
    return unframed if needs_more else frozenset(), meanings
