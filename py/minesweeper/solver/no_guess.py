"""Deals layouts that logic alone can finish."""

from random import Random

from minesweeper.jobs import Job
from minesweeper.rules import PRESETS, Board, Cell, Logic, deal
from minesweeper.solver.answers import NoBoardError, NoGuessDeal
from minesweeper.solver.deep import deal_deep
from minesweeper.solver.repair import Repair
from minesweeper.solver.trial import after_first_click, play_by_logic
from minesweeper.solver.twins import has_twin

_EXPERT = PRESETS["expert"]
# In cells dealt. Playing a layout counts as dealing it this many times.
_REJECTION_LIMIT = 60_000_000
_COST_OF_PLAYING = 20


def deal_no_guess(board: Board, first: Cell, logic: Logic, random: Random) -> Job[NoGuessDeal]:
    """Return a layout that `logic` can finish from `first`, or raise `NoBoardError`."""
    if logic is Logic.DEEP:
        return NoGuessDeal((yield from deal_deep(board, first, random)), repaired=True)
    grid, cells, area = board.grid, board.grid.bitboard, board.grid.area
    is_dense = board.mines * _EXPERT.grid.area > _EXPERT.mines * area
    deals_left = 0 if is_dense else _REJECTION_LIMIT // area
    while deals_left > 0:
        layout = deal(board, first, random)
        mines = cells.mask(layout.mines)
        deals_left -= 1
        # A far quicker test than playing, and it turns down none that playing would accept.
        if not has_twin(cells, mines):
            deals_left -= _COST_OF_PLAYING
            if (yield from play_by_logic(after_first_click(grid, mines, first), logic)):
                return NoGuessDeal(layout, repaired=False)
        yield None
    repaired = yield from Repair(deal(board, first, random), first, logic, random).run()
    if repaired is None:
        raise NoBoardError(f"found no {board} board that needs no guess; try fewer mines")
    return NoGuessDeal(repaired, repaired=True)
