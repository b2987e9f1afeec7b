"""What is certain in a position wherever its board ends.

It is solved with a ring of hidden cells past each side that is not real. A board that does end
there is the case in which the ring holds no mine, so whatever is proven holds for it too.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from minesweeper.jobs import Job
from minesweeper.records.crop import Crop, Part, as_crop, with_cut
from minesweeper.rules import Cell, Face, Position
from minesweeper.solver.answers import ContradictionError, Odds, Proof
from minesweeper.solver.odds import find_odds


@dataclass(frozen=True, slots=True)
class IfItEnds:
    """The further cells that are certain only if the board ends at its unsure sides."""

    safe: frozenset[Cell] = frozenset()
    mines: frozenset[Cell] = frozenset()
    is_possible: bool = False
    """True if some side is unsure, and the numbers let the board end there."""


NOTHING_MORE = IfItEnds()


def sure_odds(position: Position) -> Job[Odds]:
    """Find the odds that hold wherever the board ends. Only hidden cells are in them."""
    if not isinstance(position, Crop):
        return (yield from find_odds(position))
    ring = Ring(position)
    return ring.seen_odds((yield from ring.odds()))


def if_it_ends(position: Position, sure: Odds) -> Job[IfItEnds]:
    """Find what the unsure sides would add to `sure`: nothing, if the board cannot end there."""
    if (crop := as_crop(position)).unsure:
        with suppress(ContradictionError):
            odds = yield from sure_odds(with_cut(crop, crop.cut))
            return IfItEnds(odds.safe - sure.safe, odds.mines - sure.mines, is_possible=True)
    return NOTHING_MORE


class Ring:
    """A crop with its ring, as a whole `position` to solve, and the way back to its own cells."""

    def __init__(self, crop: Crop) -> None:
        part, unused = Part(crop.grid, crop.open_sides), crop.left_out | crop.margins()
        faces = [Face.HIDDEN if cell in unused else face for cell, face in enumerate(crop.faces)]
        self.position = Position(part.grid, None, bytes(part.padded(faces, Face.HIDDEN)))
        self.places = [at for at, cell in enumerate(part.seen_cells()) if cell is not None]
        """For each cell of the crop, which one of `position` it is."""
        self._seen = {at: cell for cell, at in enumerate(self.places) if cell not in unused}

    def odds(self) -> Job[Odds]:
        """Find the odds of `position`, calling safe or a mine only the crop's own hidden cells."""
        try:
            odds = yield from find_odds(self.position)
        except ContradictionError as error:
            raise ContradictionError(self._seen_cells(error.clues)) from None
        seen = self._seen
        return replace(odds, safe=odds.safe.intersection(seen), mines=odds.mines.intersection(seen))

    def seen_odds(self, odds: Odds) -> Odds:
        chances = [odds.chances[at] if at in self._seen else None for at in self.places]
        safe, mines = (frozenset(self._seen_cells(cells)) for cells in (odds.safe, odds.mines))
        return Odds(chances, safe, mines, None)

    def seen_proof(self, proof: Proof) -> Proof:
        parts = proof.clues, proof.known, proof.safe, proof.mines
        clues, known, safe, mines = map(self._seen_cells, parts)
        needy = proof.needy and self._seen_cells(proof.needy)
        return Proof(proof.technique, clues, known, safe, mines, needy)

    def _seen_cells(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(self._seen[at] for at in cells if at in self._seen)
