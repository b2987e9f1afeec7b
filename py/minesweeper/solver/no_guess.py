"""Deals layouts that logic alone can finish."""

from random import Random

from minesweeper.jobs import Job, part
from minesweeper.rules import PRESETS, Board, Cell, Logic, Shape, deal
from minesweeper.solver.answers import NoBoardError, NoGuessDeal
from minesweeper.solver.deep import deal_deep
from minesweeper.solver.depth import DEEP, rounds_of
from minesweeper.solver.repair import Repair
from minesweeper.solver.trial import after_first_click, play_by_logic
from minesweeper.solver.twins import has_twin

_EXPERT = PRESETS["expert"]
# In cells dealt. Playing a layout counts as dealing it this many times.
_REJECTION_LIMIT = 60_000_000
_COST_OF_PLAYING = 20
_MOST_DEEP_TRIES = 500
_DEEP_LIMIT = 500_000


def deal_no_guess(board: Board, first: Cell, logic: Logic, random: Random) -> Job[NoGuessDeal]:
    """Return a layout that `logic` can finish from `first`, or raise `NoBoardError`."""
    if logic is Logic.DEEP and board.shape is Shape.HEX:
        return (yield from part(_find_deep(board, first, random), 0, 0))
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


def _find_deep(board: Board, first: Cell, random: Random) -> Job[NoGuessDeal]:
    """Deal until a board has depth 3 or 4. Hexagons share too few cells to build a wall of."""
    for _ in range(min(_MOST_DEEP_TRIES, _DEEP_LIMIT // board.grid.area)):
        dealt = yield from deal_no_guess(board, first, Logic.ANY, random)
        rounds = yield from rounds_of(dealt.layout, first)
        if rounds.is_exact and rounds.depth in (DEEP, DEEP + 1):
            return dealt
    raise NoBoardError(f"found no deep {board} board; try another size or number of mines")
