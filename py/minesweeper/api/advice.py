"""The solver's answers about a position: its odds, its best move and the reason."""

from dataclasses import replace
from decimal import Decimal

from minesweeper.jobs import finish
from minesweeper.records.crop import Crop
from minesweeper.rules import Cell, Position
from minesweeper.rules.errors import wrong_type
from minesweeper.solver.adviser import next_cells
from minesweeper.solver.answers import Guess, Odds, Proof
from minesweeper.solver.edges import Ring, if_it_ends, sure_odds
from minesweeper.solver.hints import find_hint
from minesweeper.solver.odds import examine
from minesweeper.solver.proofs import Prover
from minesweeper.wording import analysis, hints
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.pointing import ByPlace


def odds(position: Position) -> Odds:
    """Return the chance of a mine in each hidden cell. Flags are not trusted.

    Where the board may go on, it holds only what is true wherever the board ends.
    """
    _check_is_position(position)
    found = finish(sure_odds(position))
    return found if found.layouts is None else replace(found, layouts=_Count(found.layouts))


def if_whole(position: Position) -> tuple[frozenset[Cell], frozenset[Cell]]:
    """Return the safe cells and mines that hold only if the board ends at its unsure sides."""
    more = finish(if_it_ends(position, odds(position)))
    return more.safe, more.mines


def best_move(position: Position) -> Cell | None:
    """Return a safe cell or else the best guess, or None if only mines are left.

    A guess needs the mine count, so without one it is a safe cell or None.
    """
    _check_is_position(position)
    if position.mines is None:
        return min(odds(position).safe, default=None)
    finish(examine(position))  # The adviser's short cuts would miss a contradiction.
    advice = finish(next_cells(position))
    return advice.cell if isinstance(advice, Guess) else next(iter(advice), None)


def explain(position: Position) -> str:
    """Return the simplest deduction or else the best guess, in words. Places count from 1."""
    _check_is_position(position)
    answer: Proof | Guess | None
    if isinstance(position, Crop):
        ring = Ring(position)
        prover = Prover(ring.position, finish(ring.odds()), ring.places[position.grid.centre])
        answer = ring.seen_proof(proof) if (proof := finish(prover.simplest())) else None
    else:
        answer = finish(find_hint(position, position.grid.centre))
    point = ByPlace(position)
    reason = hints.explain(answer, point) if answer else ""
    if position.mines is not None:
        return reason
    found = odds(position)
    more = finish(if_it_ends(position, found))
    rest = analysis.odds_need_count if answer else analysis.nothing_is_safe
    return sentences(reason, rest(position, found, more), analysis.only_if_it_ends(more, point))


class _Count(int):
    """A count that prints at any length. Python refuses an `int` of over 4,300 digits."""

    def __repr__(self) -> str:
        return str(Decimal(self))


def _check_is_position(value: object) -> None:
    if not isinstance(value, Position):
        raise wrong_type("a Position, such as game.position or read_position(text)", value)
