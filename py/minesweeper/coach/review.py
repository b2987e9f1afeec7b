"""A whole game graded, and the verdict on a loss."""

from dataclasses import dataclass
from enum import Enum
from heapq import nlargest

from minesweeper.coach.grades import Grade, Judgement, cells_opened_by, evidence, judge
from minesweeper.jobs import Job
from minesweeper.records.playback import Playback
from minesweeper.records.record import Act, move_of
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Lost
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import find_odds

_PAUSES_LISTED = 3


class Cause(Enum):
    PROVABLE_MINE = "provable mine"
    NEEDLESS_GUESS = "needless guess"
    WRONG_FLAG = "wrong flag"
    FORCED_GUESS = "forced guess"


_CAUSES = {Grade.BLUNDER: Cause.PROVABLE_MINE, Grade.NEEDLESS_GUESS: Cause.NEEDLESS_GUESS}


@dataclass(frozen=True, slots=True)
class Verdict:
    cause: Cause
    position: Position
    """Before the fatal move."""
    judgement: Judgement
    evidence: Proof | Guess | None


@dataclass(frozen=True, slots=True)
class GradedMove:
    step: int
    """How many steps of the playback come before it."""
    at_ms: int
    cell: Cell
    judgement: Judgement
    survival: float
    """The chance of having come through this move and all before it."""


@dataclass(frozen=True, slots=True)
class Pause:
    step: int
    length_ms: int
    position: Position
    way_on: Proof | Guess | None


@dataclass(frozen=True, slots=True)
class Review:
    moves: list[GradedMove]
    pauses: list[Pause]
    verdict: Verdict | None

    @property
    def moments(self) -> list[GradedMove]:
        """The guesses and mistakes."""
        return [move for move in self.moves if move.judgement.grade is not Grade.PROVEN]


def review(playback: Playback) -> Job[Review]:
    moves = yield from grade_moves(playback)
    return Review(moves, (yield from _longest_pauses(playback)), (yield from verdict(playback)))


def grade_moves(playback: Playback) -> Job[list[GradedMove]]:
    """Each move that opened a cell, but for the first, of which nothing can be known."""
    moves: list[GradedMove] = []
    survival = 1.0
    for count, step in enumerate(playback.steps):
        if step.entry.act is Act.UNDO:
            survival = moves[-2].survival if len(moves) > 1 else 1.0
        position, move = playback.position_after(count), move_of(step.entry)
        if move and position.has_open_cell and (cells := cells_opened_by(move, position)):
            judgement = yield from judge(position, cells)
            survival *= 1 - judgement.risk
            moves.append(GradedMove(count, step.entry.at_ms, move.cell, judgement, survival))
            yield count / len(playback.steps)
    return moves


def verdict(playback: Playback) -> Job[Verdict | None]:
    last = playback.steps[-1] if playback.steps else None
    if not (last and isinstance(last.outcome, Lost) and (move := move_of(last.entry))):
        return None
    position = playback.position_after(len(playback.steps) - 1)
    judgement = yield from judge(position, cells_opened_by(move, position))
    cause = _CAUSES.get(judgement.grade, Cause.FORCED_GUESS)
    # Flagging one side of a 50/50 and chording is only another way to take it.
    if position.face(move.cell).is_open and judgement.grade is not Grade.BEST_GUESS:
        cause = Cause.WRONG_FLAG
    odds = yield from find_odds(position)
    return Verdict(cause, position, judgement, (yield from evidence(position, odds, judgement)))


def _longest_pauses(playback: Playback) -> Job[list[Pause]]:
    def length_ms(count: int) -> int:
        return playback.time_after(count + 1) - playback.time_after(count)

    waits = (n for n, step in enumerate(playback.steps) if length_ms(n) > 0 and move_of(step.entry))
    pauses = []
    for count in nlargest(_PAUSES_LISTED, waits, length_ms):
        position = playback.position_after(count)
        way_on = yield from find_hint(position, near=playback.steps[count].entry.cell or 0)
        pauses.append(Pause(count, length_ms(count), position, way_on))
    return pauses
