"""Grades one move from the position alone. The layout plays no part, so neither does luck."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum

from minesweeper.coach.pockets import sealed_pocket
from minesweeper.jobs import Job
from minesweeper.rules import Cell, Chord, Face, Move, Open, Position
from minesweeper.solver.adviser import SAME_RISK, appraise
from minesweeper.solver.answers import Guess, Motive, Odds, Proof
from minesweeper.solver.facts import Facts
from minesweeper.solver.proofs import Prover
from minesweeper.solver.survey import WORK_LIMIT, Survey
from minesweeper.solver.sweep import Budget, TooHardError
from minesweeper.solver.what_if import WhatIf


class Grade(Enum):
    PROVEN = "proven"
    FORCED_GUESS = "forced guess"
    """A forced guess that is not ranked as best or weaker, as under the Fair rule none is."""
    BEST_GUESS = "best guess"
    WEAKER_GUESS = "weaker guess"
    NEEDLESS_GUESS = "needless guess"
    BLUNDER = "blunder"


@dataclass(frozen=True, slots=True)
class Judgement:
    grade: Grade
    cells: tuple[Cell, ...]
    """The cells that the move itself opens: one, or several by a chord."""
    risk: float = 0
    best: Guess | None = None
    """The case for a forced guess if it was the best, or else a better guess."""
    is_exact: bool = True
    is_fair: bool = False
    """True if the Fair rule decided the move, and not chance."""


def cells_opened_by(move: Move, position: Position) -> tuple[Cell, ...]:
    face = position.face(move.cell)
    if not isinstance(move, Open | Chord):
        return ()
    if face.is_open:
        has_its_flags = len(position.around(move.cell, Face.FLAG)) == face
        return tuple(position.around(move.cell, Face.HIDDEN)) if has_its_flags else ()
    return (move.cell,) if face is Face.HIDDEN and isinstance(move, Open) else ()


def classify(result: Survey, odds: Odds, cells: tuple[Cell, ...]) -> Job[Judgement]:
    """Judge the opening of `cells` as proven, a blunder, a needless guess or a forced one."""
    doubtful = frozenset(cells) - odds.safe
    if not doubtful:
        return Judgement(Grade.PROVEN, cells)
    risk = yield from _risk(result, odds, doubtful)
    if doubtful & odds.mines or (risk == 1 and odds.exact):
        return Judgement(Grade.BLUNDER, cells, 1)
    is_forced = not odds.safe or doubtful <= (yield from sealed_pocket(result, min(doubtful)))
    grade = Grade.FORCED_GUESS if is_forced else Grade.NEEDLESS_GUESS
    return Judgement(grade, cells, risk, is_exact=odds.exact)


def judge_by(result: Survey, odds: Odds, cells: tuple[Cell, ...]) -> Job[Judgement]:
    """Judge the opening of `cells` as `classify` does, and rank a forced guess among the others."""
    judgement = yield from classify(result, odds, cells)
    if judgement.grade is not Grade.FORCED_GUESS:
        return judgement
    doubtful, risk = frozenset(cells) - odds.safe, judgement.risk
    # A chord is at best as good as opening the riskiest of its cells alone.
    cell = max(sorted(doubtful), key=lambda cell: odds.chances[cell] or 0)
    best = None
    if doubtful <= (pocket := (yield from sealed_pocket(result, min(doubtful)))):
        best = pocket_guess({each: odds.chances[each] or 0 for each in pocket}, cell, risk)
    if not (best and (odds.safe or best.cell == cell)):
        best = yield from appraise(result, odds, cell)
    return replace(forced_guess(cells, cell, risk, best), is_exact=odds.exact)


def pocket_guess(chances: dict[Cell, float], cell: Cell, risk: float) -> Guess:
    """Return the safest cell of a pocket; of equals, the one that was taken."""
    least, safest = min((chance, each) for each, chance in chances.items())
    return Guess(cell if risk <= least + SAME_RISK else safest, least, Motive.UNAVOIDABLE)


def forced_guess(cells: tuple[Cell, ...], cell: Cell, risk: float, best: Guess) -> Judgement:
    is_best = best.cell == cell and risk <= best.risk + SAME_RISK
    return Judgement(Grade.BEST_GUESS if is_best else Grade.WEAKER_GUESS, cells, risk, best)


def evidence(position: Position, odds: Odds, judgement: Judgement) -> Job[Proof | Guess | None]:
    """Return what shows a grade to be right: the move's own proof, or the move that was better."""
    cells = frozenset(judgement.cells)
    wanted = {
        Grade.PROVEN: cells,
        Grade.BLUNDER: cells & odds.mines,
        Grade.NEEDLESS_GUESS: odds.safe,
    }
    if judgement.grade not in wanted:
        return judgement.best if judgement.grade is Grade.WEAKER_GUESS else None
    return (yield from prove(position, odds, wanted[judgement.grade], near=judgement.cells[0]))


def prove(position: Position, odds: Odds, cells: frozenset[Cell], near: Cell) -> Job[Proof | None]:
    """Return the simplest proof of one of `cells`, given the mines that single numbers show."""
    facts = Facts.seen_in(position)
    facts.read_numbers()
    known = odds.mines.intersection(position.showing(Face.FLAG))
    if cells.isdisjoint(given_away := facts.board.cells(facts.mines)):
        known = known.union(given_away)
    return (yield from Prover(position.with_flags(known - cells), odds, near, cells).simplest())


def _risk(result: Survey, odds: Odds, cells: frozenset[Cell]) -> Job[float]:
    """Return the chance that any of `cells` is a mine."""
    if len(cells) > 1 and result.census and result.exact and cells.isdisjoint(odds.mines):
        with suppress(TooHardError):
            clear = yield from WhatIf(result, [cells], Budget(WORK_LIMIT)).census([0])
            return 1 - clear.layouts / result.census.layouts
    return max(odds.chances[cell] or 0 for cell in cells)
