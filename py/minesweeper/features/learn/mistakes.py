"""Drills made from the deductions that the player missed."""

from dataclasses import replace
from random import Random

from minesweeper.coach.grades import Grade, cells_opened_by, judge_by, prove
from minesweeper.coach.review import grade_moves
from minesweeper.features.learn.drills import Drill, Goal
from minesweeper.jobs import Job
from minesweeper.records.playback import Playback
from minesweeper.records.record import Origin, move_of
from minesweeper.rules import Cell, Face, Grid, Position, Shape
from minesweeper.solver.odds import examine, weigh

_MISSED = (Grade.NEEDLESS_GUESS, Grade.BLUNDER)
_MISTAKES_A_GAME = 3


def find_mistakes(playback: Playback) -> Job[list[int]]:
    """Return the last few steps at which a deduction was missed."""
    if playback.record.origin is Origin.PRACTICE:  # It holds the moves of another game too.
        return []
    if playback.record.board.shape is not Shape.SQUARE:  # The drills teach ordinary squares.
        return []
    moves, _ = yield from grade_moves(playback)
    return [move.step for move in moves if move.judgement.grade in _MISSED][-_MISTAKES_A_GAME:]


def mistake_drill(playback: Playback, mistake: str, random: Random) -> Job[Drill | None]:
    """Return a mistake's position as a disguised drill, or None if there is nothing to ask."""
    digits = mistake.partition(":")[2]
    step = int(digits) if digits.isdecimal() and len(digits) < 10 else len(playback.steps)
    if step >= len(playback.steps) or not (move := move_of(playback.steps[step].entry)):
        return None
    played = playback.position_after(step)
    grid, order = disguise(played.grid, random.randrange(1, 8))
    position = Position(grid, played.mines, bytes(played.faces[source] for source in order))
    cells, cursor = tuple(map(order.index, cells_opened_by(move, played))), order.index(move.cell)
    yield None
    result = yield from examine(position)
    odds = yield from weigh(result)
    if (yield from judge_by(result, odds, cells)).grade not in _MISSED:
        return None
    position = position.with_flags(odds.mines.intersection(position.showing(Face.FLAG)))
    mines = odds.mines.intersection(cells)
    if not (proof := (yield from prove(position, odds, mines or odds.safe, cursor))):
        return None
    if not mines:
        return Drill(position, proof, cursor, Goal.SAFE_CELL, mistake)
    # A cursor on the mine would give the answer away.
    return Drill(position, proof, next(iter(proof.clues), grid.centre), Goal.THE_MINE, mistake)


def disguise(grid: Grid, way: int) -> tuple[Grid, list[Cell]]:
    """Return the grid after one of 8 turns and mirrors (0 is none), and each cell's source."""
    xs = range(grid.width)[:: -1 if way & 1 else 1]
    ys = range(grid.height)[:: -1 if way & 2 else 1]
    if way & 4:
        turned = replace(grid, width=grid.height, height=grid.width)
        return turned, [grid.cell(x, y) for x in xs for y in ys]
    return grid, [grid.cell(x, y) for y in ys for x in xs]
