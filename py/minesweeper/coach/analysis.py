"""What the analysis board finds in a position."""

from dataclasses import dataclass

from minesweeper.coach.grades import prove
from minesweeper.coach.marks import Marks, marks_of
from minesweeper.jobs import Job
from minesweeper.records.crop import Crop
from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Face, Position
from minesweeper.solver.adviser import best_guess
from minesweeper.solver.answers import ContradictionError, Guess, Odds, Proof
from minesweeper.solver.left_out import odds_without
from minesweeper.solver.odds import examine, weigh


@dataclass(frozen=True, slots=True)
class Finding:
    marks: Marks
    odds: Odds | None = None
    answer: Proof | Guess | None = None
    asked: Cell | None = None
    """The hidden cell that it is about. None if it is about the best move."""
    contradiction: ContradictionError | None = None


def analyse(position: Position, cursor: Cell, *, about_cursor: bool = False) -> Job[Finding]:
    """The best move near the cursor or, if asked about a hidden cell, that cell's proof."""
    try:
        result = yield from examine(position)
    except ContradictionError as error:
        return Finding(Marks(error.clues), contradiction=error)
    odds = yield from weigh(result)
    left_out = position.left_out if isinstance(position, Crop) else frozenset()
    offered = odds_without(odds, left_out) if left_out else odds
    is_open = position.face(cursor).is_open or cursor in left_out
    asked = cursor if about_cursor and not is_open else None
    answer: Proof | Guess | None
    if asked is not None:
        answer = yield from prove(position, odds, (odds.safe | odds.mines) & {asked}, asked)
    elif offered.safe:
        answer = yield from prove(position, odds, offered.safe, cursor)
    elif position.mines is None:
        news = offered.mines.difference(position.showing(Face.FLAG))
        answer = yield from prove(position, odds, news, cursor)
    else:
        answer = yield from best_guess(result)
    return Finding(marks_of(answer, position), offered, answer, asked)
