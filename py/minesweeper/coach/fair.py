"""The Fair rule: a forced guess never loses, and a needless one always does."""

from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from minesweeper.coach.grades import Grade, Judgement, classify
from minesweeper.jobs import Job
from minesweeper.rules import Cell, Layout, Position
from minesweeper.solver.answers import Guess, Motive, Odds
from minesweeper.solver.facts import Facts
from minesweeper.solver.odds import examine, weigh
from minesweeper.solver.redraw import redraw

Advice = TypeVar("Advice")
_QUICK_ROUNDS = 4
_LOSING = (Grade.NEEDLESS_GUESS, Grade.BLUNDER)


class Ruling(NamedTuple):
    judgement: Judgement
    layout: Layout | None
    """The layout on which to play the move, which is the present one wherever that will do.

    It is None if the move must not lose, but the solver found no layout in which it is safe.
    """


def rule_on(
    cells: tuple[Cell, ...], position: Position, layout: Layout, random: Random
) -> Job[Ruling]:
    """Decide what opening `cells` comes to. The position alone decides, and the layout follows."""
    if (yield from _are_plainly_safe(cells, position)):
        return Ruling(Judgement(Grade.PROVEN, cells), layout)
    result = yield from examine(position)
    odds = yield from weigh(result)
    judgement = yield from classify(result, odds, cells)
    loses = judgement.grade in _LOSING and judgement.is_exact
    if loses != layout.mines.isdisjoint(cells):
        return Ruling(fair_judgement(judgement, lost=loses), layout)
    doubtful = frozenset(cells) - odds.safe
    drawn = yield from redraw(result, layout, doubtful, random, are_safe=not loses)
    if loses and not drawn:
        return Ruling(fair_judgement(judgement, lost=False), layout)
    return Ruling(fair_judgement(judgement, lost=loses), drawn)


def fair_judgement(judgement: Judgement, *, lost: bool) -> Judgement:
    """Return the coach's judgement of a move in a Fair game, where no move has a chance in it.

    A guess that was let through past the solver's limit counts as forced, but not as exact.
    """
    if lost or judgement.grade is Grade.PROVEN:
        return replace(judgement, risk=1, is_fair=True) if judgement.grade in _LOSING else judgement
    is_exact = judgement.is_exact and judgement.grade is not Grade.NEEDLESS_GUESS
    return Judgement(Grade.FORCED_GUESS, judgement.cells, is_exact=is_exact, is_fair=True)


def fair_advice(advice: Advice) -> Advice | Guess:
    """Return the solver's advice as it stands in a Fair game, where its guess has no risk."""
    return Guess(advice.cell, 0, Motive.FAIR) if isinstance(advice, Guess) else advice


def fair_odds(odds: Odds) -> Odds:
    """Return only what is proven, for in a Fair game the other cells' chances decide nothing."""
    proven = odds.safe | odds.mines
    chances = [chance if cell in proven else None for cell, chance in enumerate(odds.chances)]
    return replace(odds, chances=chances)


def _are_plainly_safe(cells: tuple[Cell, ...], position: Position) -> Job[bool]:
    """Tell whether single numbers, or two nearby, soon prove `cells` safe, as in most moves."""
    facts = Facts.seen_in(position)
    board = facts.board
    wanted = board.mask(cells)
    for _ in range(_QUICK_ROUNDS):
        if not (facts.unknown & wanted and facts.read_numbers()):
            break
    if facts.unknown & wanted:
        facts.opened &= board.near(board.near(board.near(wanted)))  # The other numbers go unread.
        if (yield from facts.compare_numbers()):
            facts.read_numbers()
    return not wanted & (facts.unknown | facts.mines)
