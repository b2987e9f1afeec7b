"""Objections to moves that are not proven, for lessons, drills and training mode."""

from dataclasses import dataclass
from enum import Enum, auto

from minesweeper.coach.grades import Grade, cells_opened_by, judge_by, prove
from minesweeper.coach.marks import Marks, marks_of, rings_of
from minesweeper.jobs import Job
from minesweeper.rules import Face, Flag, Move, Position
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import examine, find_odds, weigh


class Fault(Enum):
    OPENS_A_MINE = auto()
    FLAGS_A_SAFE_CELL = auto()
    UNPROVEN = auto()
    WEAKER_GUESS = auto()


@dataclass(frozen=True, slots=True)
class Objection:
    fault: Fault
    risk: float
    """The chance that the cell is a mine."""
    evidence: Proof | Guess | None

    def marks(self, position: Position) -> Marks:
        """Return the marks that go with the objection: for an unproven move, only where to look."""
        if self.fault is Fault.UNPROVEN:
            return rings_of(self.evidence)
        return marks_of(self.evidence, position)


def hold_back(move: Move, position: Position) -> Job[Objection | None]:
    """Return training mode's objection to a move. With nothing to prove, any guess may pass."""
    objection = yield from object_to(move, position)
    return objection if objection and isinstance(objection.evidence, Proof) else None


def object_to(move: Move, position: Position) -> Job[Objection | None]:
    """Return the objection to a move, or None if it is proven, harmless or the best guess."""
    if isinstance(move, Flag):
        return (yield from _object_to_flag(move, position))
    if not (cells := cells_opened_by(move, position)):
        return None
    result = yield from examine(position)
    odds = yield from weigh(result)
    judgement = yield from judge_by(result, odds, cells)
    if judgement.grade is Grade.PROVEN:
        return None
    if judgement.best and not odds.safe:
        is_best = judgement.grade is Grade.BEST_GUESS
        return None if is_best else Objection(Fault.WEAKER_GUESS, judgement.risk, judgement.best)
    if mines := odds.mines.intersection(cells):
        proof = yield from prove(position, odds, mines, move.cell)
        return Objection(Fault.OPENS_A_MINE, 1, proof)
    return Objection(Fault.UNPROVEN, judgement.risk, (yield from find_hint(position, move.cell)))


def _object_to_flag(move: Flag, position: Position) -> Job[Objection | None]:
    if position.face(move.cell) is not Face.HIDDEN:
        return None
    odds = yield from find_odds(position)
    if move.cell in odds.mines:
        return None
    if move.cell in odds.safe:
        proof = yield from prove(position, odds, frozenset([move.cell]), move.cell)
        return Objection(Fault.FLAGS_A_SAFE_CELL, 0, proof)
    way_on = yield from find_hint(position, move.cell)
    return Objection(Fault.UNPROVEN, odds.chances[move.cell] or 0, way_on)
