"""What the analysis board finds in a position."""

from dataclasses import dataclass

from minesweeper.coach.grades import prove
from minesweeper.coach.marks import Marks, marks_of
from minesweeper.jobs import Job
from minesweeper.records.crop import Crop
from minesweeper.rules import Cell, Face, Position
from minesweeper.solver.adviser import best_guess
from minesweeper.solver.answers import ContradictionError, Guess, Odds, Proof
from minesweeper.solver.edges import NOTHING_MORE, IfItEnds, Ring, if_it_ends
from minesweeper.solver.odds import examine, weigh


@dataclass(frozen=True, slots=True)
class Finding:
    marks: Marks
    odds: Odds | None = None
    answer: Proof | Guess | None = None
    asked: Cell | None = None
    """The hidden cell that the finding is about, or None if it is about the best move."""
    contradiction: ContradictionError | None = None
    if_it_ends: IfItEnds = NOTHING_MORE


def analyse(position: Position, cursor: Cell, *, about_cursor: bool = False) -> Job[Finding]:
    """Find the best move near the cursor or, if asked about a hidden cell, that cell's proof."""
    asked = cursor if about_cursor and not position.face(cursor).is_open else None
    try:
        if isinstance(position, Crop):
            return (yield from _analyse_part(position, cursor, asked))
        result = yield from examine(position)
    except ContradictionError as error:
        return Finding(Marks(error.clues), contradiction=error)
    odds = yield from weigh(result)
    answer: Proof | Guess | None
    if asked is not None or odds.safe or position.mines is None:
        answer = yield from _proof(position, odds, cursor, is_asked=asked is not None)
    else:
        answer = yield from best_guess(result)
    return Finding(marks_of(answer, position), odds, answer, asked)


def _analyse_part(crop: Crop, cursor: Cell, asked: Cell | None) -> Job[Finding]:
    ring, asked = Ring(crop), None if asked in crop.left_out else asked
    ringed = yield from ring.odds()
    odds = ring.seen_odds(ringed)
    more = yield from if_it_ends(crop, odds)
    if asked is None and (more.safe or more.mines):
        # The proof waits: it could crowd out the question, whose answer may bring a simpler one.
        return Finding(Marks(), odds, if_it_ends=more)
    near = ring.places[cursor]
    found = yield from _proof(ring.position, ringed, near, is_asked=asked is not None)
    proof = ring.seen_proof(found) if found else None
    return Finding(marks_of(proof, crop), odds, proof, asked, if_it_ends=more)


def _proof(position: Position, odds: Odds, cursor: Cell, *, is_asked: bool) -> Job[Proof | None]:
    if is_asked:
        cells = (odds.safe | odds.mines) & {cursor}
    else:
        cells = odds.safe or odds.mines.difference(position.showing(Face.FLAG))
    return (yield from prove(position, odds, cells, cursor))
