"""What to tell a player who asks for help."""

from minesweeper.jobs import Job
from minesweeper.rules import Cell, Face, Flag, Move, Open, Position
from minesweeper.solver.adviser import best_guess, next_cells
from minesweeper.solver.answers import Guess, Odds, Proof
from minesweeper.solver.facts import Facts
from minesweeper.solver.odds import examine, weigh
from minesweeper.solver.proofs import Prover

_MOST_STEPS = 6


def find_hint(position: Position, near: Cell) -> Job[Proof | Guess | None]:
    """Return the nearest simplest proof, or else the best guess, or None if there is neither."""
    result = yield from examine(position)
    proof = yield from Prover(position, (yield from weigh(result)), near).simplest()
    if proof or position.mines is None:
        return proof
    return (yield from best_guess(result))


def way_to_a_safe_cell(position: Position, odds: Odds) -> Job[list[Proof]]:
    """Return proofs that end in a safe cell, given the mines that single numbers show."""
    facts = Facts.seen_in(position)
    yield from facts.settle()
    known = set(facts.board.cells(facts.mines))
    steps: list[Proof] = []
    while not steps or odds.safe.isdisjoint(steps[-1].safe):
        if len(steps) == _MOST_STEPS:
            known |= odds.mines
        proof = yield from Prover(position.with_flags(known), odds, near=0).simplest()
        if proof is None:
            return []
        steps.append(proof)
        known.update(proof.mines)
    needed = [steps.pop()]
    for step in reversed(steps):
        if any(set(step.mines).intersection(later.known) for later in needed):
            needed.insert(0, step)
    return needed


def next_moves(position: Position, near: Cell) -> Job[list[Move] | Guess]:
    """Return the adviser's next moves, flags too, outwards from `near`, or else its guess."""
    facts = Facts.seen_in(position)
    yield from facts.settle()
    advice = yield from next_cells(position)
    mines = [cell for cell in facts.board.cells(facts.mines) if position.face(cell) is Face.HIDDEN]
    if isinstance(advice, Guess):
        return [Flag(cell) for cell in mines] or advice
    moves: list[Move] = [*map(Flag, mines), *map(Open, advice)]
    return sorted(moves, key=lambda move: position.grid.distance(move.cell, near))
