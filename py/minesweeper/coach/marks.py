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
    boxed: tuple[Cell, ...] = ()
    """The clues on the second side of a sum, whose rings are square."""
    shared: tuple[Cell, ...] = ()
    """The cells that the two sides of a sum have in common."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Return all marked cells. The first is the one to bring into view."""
        return self.clue + self.safe + self.mine + self.guess + self.known + self.shared


def marks_of(answer: Proof | Guess | None, position: Position) -> Marks:
    """Return the marks that show an answer on `position`, which has the player's own flags."""
    if isinstance(answer, Proof):
        known, (boxed, shared) = premises(answer, position), second_side(answer, position)
        return Marks(answer.clues, answer.safe, answer.mines, (), known, boxed, shared)
    return Marks(guess=(answer.cell,) if answer else ())


def rings_of(answer: Proof | Guess | None) -> Marks:
    """Return only the marks that say where to look."""
    return Marks(answer.clues if isinstance(answer, Proof) else ())


def second_side(proof: Proof, position: Position) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """Return the clues that a sum sets against its needy ones, and the cells of both sides."""
    if not proof.needy:
        return (), ()
    others = tuple(clue for clue in proof.clues if clue not in proof.needy)
    ours, theirs = (
        {cell for clue in side for cell in position.grid.neighbours(clue)}
        for side in (proof.needy, others)
    )
    common = (ours & theirs).difference(proof.known)
    return others, tuple(sorted(cell for cell in common if not position.face(cell).is_open))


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
