"""What a move comes to in a puzzle. Only the position is asked, so nothing gives a mine away."""

from typing import NamedTuple

from minesweeper.jobs import finish
from minesweeper.puzzles.reasons import counterexample, proof_of_mine
from minesweeper.rules import Cell, Face, Flag, Move, Open, Position
from minesweeper.solver.answers import Proof


class Slip(NamedTuple):
    """A cell that is not proven safe, and a way for the mines to lie in which it is one."""

    cell: Cell
    mines: frozenset[Cell]
    proof: Proof | None
    """Why it is a mine however they lie, if it is."""


def implied_by(move: Move, position: Position) -> tuple[list[Cell], list[Cell]]:
    """Return the cells that a move would open, and those whose flags it would put on or off."""
    cell, face = move.cell, position.face(move.cell)
    if isinstance(move, Flag):
        return [], [cell] if face in (Face.HIDDEN, Face.FLAG) else []
    if face is Face.HIDDEN and isinstance(move, Open):
        return [cell], []
    if face.is_open:
        hidden, flags = position.around(cell, Face.HIDDEN), len(position.around(cell, Face.FLAG))
        if flags == face:
            return hidden, []
        if flags + len(hidden) == face:
            return [], hidden
    return [], []


def slip_among(cells: list[Cell], position: Position) -> Slip | None:
    """Return the slip that opening these cells would be, unless all are proven safe."""
    for cell in cells:
        if layout := finish(counterexample(position, cell)):
            return Slip(cell, layout.mines, finish(proof_of_mine(position, cell)))
    return None
