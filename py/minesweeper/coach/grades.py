"""Grades one move from the position alone. The layout plays no part, so neither does luck."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

from minesweeper.coach.pockets import sealed_pocket
from minesweeper.jobs import Job
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Chord, Move, Open
from minesweeper.rules.position import Face, Position
from minesweeper.solver.adviser import best_guess
from minesweeper.solver.answers import Guess, Motive, Odds, Proof
from minesweeper.solver.facts import Facts
from minesweeper.solver.odds import examine, odds_of
from minesweeper.solver.proofs import Prover
from minesweeper.solver.survey import WORK_LIMIT, Survey
from minesweeper.solver.sweep import Budget, TooHardError
from minesweeper.solver.what_if import WhatIf

_SAME_RISK = 1e-9


class Grade(Enum):
    PROVEN = "proven"
    BEST_GUESS = "best guess"
    WEAKER_GUESS = "weaker guess"
    NEEDLESS_GUESS = "needless guess"
    BLUNDER = "blunder"


@dataclass(frozen=True, slots=True)
class Judgement:
    grade: Grade
    cells: tuple[Cell, ...]
    """What the move opens itself: one cell, or several by a chord."""
    risk: float = 0
    best: Guess | None = None
    """For a guess that was forced."""


def cells_opened_by(move: Move, position: Position) -> tuple[Cell, ...]:
    face = position.face(move.cell)
    if not isinstance(move, Open | Chord):
        return ()
    if face.is_open:
        has_its_flags = len(position.around(move.cell, Face.FLAG)) == face
        return tuple(position.around(move.cell, Face.HIDDEN)) if has_its_flags else ()
    return (move.cell,) if face is Face.HIDDEN and isinstance(move, Open) else ()


def judge(position: Position, cells: tuple[Cell, ...]) -> Job[Judgement]:
    facts = Facts.seen_in(position)
    facts.settle()
    if not facts.board.mask(cells) & ~facts.safe:
        return Judgement(Grade.PROVEN, cells)
    result = yield from examine(position)
    odds = odds_of(result)
    doubtful = frozenset(cells) - odds.safe
    if not doubtful:
        return Judgement(Grade.PROVEN, cells)
    risk = yield from _risk(result, odds, doubtful)
    if doubtful & odds.mines or (risk == 1 and odds.exact):
        return Judgement(Grade.BLUNDER, cells, 1)

    rivals = []
    if doubtful <= (pocket := sealed_pocket(result, min(doubtful))):
        least, cell = min((odds.chances[cell] or 0, cell) for cell in pocket)
        rivals.append(Guess(cell, least, Motive.UNAVOIDABLE))
    if not odds.safe and not (rivals and risk <= rivals[0].risk + _SAME_RISK):
        rivals += filter(None, [(yield from best_guess(result))])
    if not rivals:
        return Judgement(Grade.NEEDLESS_GUESS, cells, risk)
    # A cell as safe as the adviser's is never blamed, though the adviser may see more in its own.
    is_best = risk <= rivals[-1].risk + _SAME_RISK
    return Judgement(Grade.BEST_GUESS if is_best else Grade.WEAKER_GUESS, cells, risk, rivals[-1])


def evidence(position: Position, odds: Odds, judgement: Judgement) -> Job[Proof | Guess | None]:
    """What shows a grade to be right: the move's own proof, or the move that was better."""
    cells = frozenset(judgement.cells)
    wanted = {
        Grade.PROVEN: cells,
        Grade.BLUNDER: cells & odds.mines or odds.safe,
        Grade.NEEDLESS_GUESS: odds.safe,
    }
    if judgement.grade not in wanted:
        return judgement.best
    return (yield from prove(position, odds, wanted[judgement.grade], near=judgement.cells[0]))


def prove(position: Position, odds: Odds, cells: frozenset[Cell], near: Cell) -> Job[Proof | None]:
    """The simplest proof about one of `cells`. Mines that a number gives away are taken as read."""
    facts = Facts.seen_in(position)
    facts.read_numbers()
    known = {*facts.board.cells(facts.mines), *odds.mines.intersection(position.showing(Face.FLAG))}
    return (yield from Prover(position.with_flags(known - cells), odds, near, cells).simplest())


def _risk(result: Survey, odds: Odds, cells: frozenset[Cell]) -> Job[float]:
    """That any of them is a mine."""
    if len(cells) > 1 and result.census and result.exact and cells.isdisjoint(odds.mines):
        with suppress(TooHardError):
            clear = yield from WhatIf(result, [cells], Budget(WORK_LIMIT)).census([0])
            return 1 - clear.layouts / result.census.layouts
    return max(odds.chances[cell] or 0 for cell in cells)
