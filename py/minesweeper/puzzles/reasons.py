"""Why a cell is safe, or need not be. All comes from the position, so nothing gives a mine away."""

from random import Random

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Face, Layout, Position
from minesweeper.solver.answers import Proof, Technique
from minesweeper.solver.facts import Facts
from minesweeper.solver.odds import find_odds
from minesweeper.solver.proofs import Prover
from minesweeper.solver.redraw import any_layout


def counterexample(position: Position, cell: Cell) -> Job[Layout | None]:
    """Return a layout that fits all that shows and has a mine at `cell`, or None if it is safe.

    It has mines under the player's flags too, as far as they can be right along with that one.
    """
    mines = [cell]
    if not (layout := (yield from _with_mines(position, mines))):
        return None
    for flag in position.showing(Face.FLAG):
        if flag not in layout.mines:
            layout = (yield from _with_mines(position, [*mines, flag])) or layout
        if flag in layout.mines:
            mines.append(flag)
    return layout


def proof_of_mine(position: Position, cell: Cell) -> Job[Proof | None]:
    """Return the simplest proof that a hidden cell is a mine, or None if none is found."""
    odds = yield from find_odds(position)
    return (yield from Prover(position, odds, cell, odds.mines & {cell}).simplest(joins=False))


def smallest_step(position: Position, near: Cell) -> Job[Proof | None]:
    """Return a step by the fewest clues that tells the player something new, if there is one.

    It builds on the flags that can be proven. Of equals, it takes one that shows up a wrong flag,
    and then one close to `near`.
    """
    odds = yield from find_odds(position)
    flags = frozenset(position.showing(Face.FLAG))
    proofs = []
    for targets in (odds.safe & flags, odds.safe | odds.mines - flags):
        if proof := (yield from Prover(position, odds, near, targets).simplest(joins=False)):
            proofs.append(proof)
    return min(proofs, key=_size, default=None)


def _size(proof: Proof) -> int:
    return len(proof.clues) + (proof.technique is Technique.MINE_COUNT)


def _with_mines(position: Position, mines: list[Cell]) -> Job[Layout | None]:
    facts = Facts.seen_in(position)
    if not facts.unknown & facts.board.only(mines[0]):
        return None
    facts.learn([], mines)
    return (yield from any_layout(facts, Random(0)))
