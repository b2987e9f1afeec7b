"""The marks that cells bear while a sentence points at them."""

from dataclasses import dataclass

from minesweeper.rules import Cell, Face, Position
from minesweeper.solver.answers import Guess, Proof, Technique


@dataclass(frozen=True, slots=True)
class Marks:
    clue: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mine: tuple[Cell, ...] = ()
    guess: tuple[Cell, ...] = ()
    known: tuple[Cell, ...] = ()
    """The mines that a proof builds on."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Return all marked cells. The first is the one to bring into view."""
        return self.clue + self.safe + self.mine + self.guess + self.known


def marks_of(answer: Proof | Guess | None, position: Position) -> Marks:
    """Return the marks that show an answer on `position`, which has the player's own flags."""
    if isinstance(answer, Proof):
        return Marks(answer.clues, answer.safe, answer.mines, known=premises(answer, position))
    return Marks(guess=(answer.cell,) if answer else ())


def rings_of(answer: Proof | Guess | None) -> Marks:
    """Return only the marks that say where to look."""
    return Marks(answer.clues if isinstance(answer, Proof) else ())


def premises(proof: Proof, position: Position) -> tuple[Cell, ...]:
    """Return the mines that a proof builds on, or none if the flags show exactly those."""
    return () if _flags_in_reach(proof, position) == set(proof.known) else proof.known


def ignored_flags(proof: Proof, position: Position) -> set[Cell]:
    """Return the flags that a reader would count, and about which the proof says nothing."""
    return _flags_in_reach(proof, position).difference(proof.known, proof.safe, proof.mines)


def _flags_in_reach(proof: Proof, position: Position) -> set[Cell]:
    if proof.technique is Technique.MINE_COUNT:
        return set(position.showing(Face.FLAG))
    return {cell for clue in proof.clues for cell in position.around(clue, Face.FLAG)}
