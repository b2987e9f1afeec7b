"""Plays a known layout by logic alone, to see whether that is enough."""

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Grid, Logic
from minesweeper.solver.facts import Facts
from minesweeper.solver.survey import survey

_ROUNDS_PER_SLICE = 8


def after_first_click(grid: Grid, mines: int, first: Cell) -> Facts:
    """Return the facts once `first` is open. They hold all numbers, but only open ones count."""
    board = grid.bitboard
    opened = board.mask([first])
    numbers = board.count_near(mines) & 15 * board.everywhere
    return Facts(grid, board, mines.bit_count(), numbers, opened, board.everywhere ^ opened)


def play_by_logic(facts: Facts, logic: Logic) -> Job[bool]:
    """Play until a guess is needed, yielding the share settled. Tell whether all is finished."""
    area = facts.board.area
    rounds = 0
    while facts.unknown:
        facts.opened |= facts.safe
        rounds += 1
        progress = facts.read_numbers()
        if not progress or rounds % _ROUNDS_PER_SLICE == 0:
            yield 1 - facts.unknown.bit_count() / area
        if progress or (yield from facts.compare_numbers()):
            continue
        if facts.mines_left in (0, facts.unknown.bit_count()):
            break
        if logic is Logic.SIMPLE or not facts.learn(*(yield from survey(facts)).forced()):
            return False
    return True
