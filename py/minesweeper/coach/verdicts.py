"""One move of a game explained, and the verdict on a loss."""

from dataclasses import dataclass
from enum import Enum

from minesweeper.coach.fair import fair_judgement, fair_odds
from minesweeper.coach.grades import Grade, Judgement, cells_opened_by, classify, evidence, judge_by
from minesweeper.coach.marks import Marks, marks_of
from minesweeper.jobs import Job
from minesweeper.records.playback import Playback
from minesweeper.records.record import move_of
from minesweeper.rules import Cell, Face, Lost, Move, Position
from minesweeper.solver.answers import Guess, Odds, Proof
from minesweeper.solver.odds import examine, weigh


class Cause(Enum):
    PROVABLE_MINE = "provable mine"
    NEEDLESS_GUESS = "needless guess"
    WRONG_FLAG = "wrong flag"
    FORCED_GUESS = "forced guess"


_CAUSES = {Grade.BLUNDER: Cause.PROVABLE_MINE, Grade.NEEDLESS_GUESS: Cause.NEEDLESS_GUESS}


@dataclass(frozen=True, slots=True)
class ExplainedMove:
    step: int
    cell: Cell
    position: Position
    """The position before the move."""
    odds: Odds
    judgement: Judgement | None = None
    """The move's judgement, or None for a flag or a question mark."""
    evidence: Proof | Guess | None = None

    @property
    def marks(self) -> Marks:
        return marks_of(self.evidence, self.position)


@dataclass(frozen=True, slots=True)
class Verdict:
    cause: Cause
    position: Position
    """The position before the fatal move."""
    cell: Cell
    judgement: Judgement
    evidence: Proof | Guess | None
    wrong_flags: tuple[Cell, ...] = ()
    """The wrong flags that a chord trusted."""

    @property
    def marks(self) -> Marks:
        if self.cause is Cause.WRONG_FLAG and not self.evidence:
            return Marks((self.cell,), safe=self.wrong_flags)
        return marks_of(self.evidence, self.position)


def explain_move(playback: Playback, step: int) -> Job[ExplainedMove | None]:
    """Explain the move after `step` steps. Return None for an undo, the first move or the end."""
    if step >= len(playback.steps) or not (move := move_of(playback.steps[step].entry)):
        return None
    position = playback.position_after(step)
    if not position.has_open_cell:
        return None
    return (yield from _explained(playback, step, move, position))


def verdict(playback: Playback) -> Job[Verdict | None]:
    step = len(playback.steps) - 1
    last = playback.steps[step] if playback.steps else None
    if not (last and isinstance(last.outcome, Lost) and (move := move_of(last.entry))):
        return None
    position = playback.position_after(step)
    fatal = yield from _explained(playback, step, move, position)
    if not (judgement := fatal.judgement):
        return None
    # Flagging one side of a 50/50 and chording is only another way to take it.
    # Under the Fair rule an unproven flag may have been right until the chord, so it gets no blame.
    is_a_guess = judgement.grade is (
        Grade.NEEDLESS_GUESS if judgement.is_fair else Grade.BEST_GUESS
    )
    if is_a_guess or not position.face(move.cell).is_open:
        cause = _CAUSES.get(judgement.grade, Cause.FORCED_GUESS)
        return Verdict(cause, position, move.cell, judgement, fatal.evidence)
    after = playback.position_after(step + 1)
    wrong = tuple(after.around(move.cell, Face.WRONG_FLAG))
    proof = fatal.evidence if judgement.grade is Grade.BLUNDER else None
    if isinstance(proof, Proof) and any(after.face(cell).is_open for cell in proof.safe):
        proof = None  # The chord has opened what it would point at.
    return Verdict(Cause.WRONG_FLAG, position, move.cell, judgement, proof, wrong)


def _explained(playback: Playback, step: int, move: Move, position: Position) -> Job[ExplainedMove]:
    result = yield from examine(position)
    odds = yield from weigh(result)
    is_fair, judgement, shown = playback.record.is_fair, None, None
    if cells := cells_opened_by(move, position):
        judgement = yield from (classify if is_fair else judge_by)(result, odds, cells)
        if is_fair:
            lost = isinstance(playback.steps[step].outcome, Lost)
            judgement = fair_judgement(judgement, lost=lost)
        shown = yield from evidence(position, odds, judgement)
    odds = fair_odds(odds) if is_fair else odds
    return ExplainedMove(step, move.cell, position, odds, judgement, shown)
