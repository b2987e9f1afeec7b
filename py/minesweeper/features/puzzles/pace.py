"""The shape and depth of the next endless puzzle, which follow how well the player does."""

from typing import NamedTuple

from minesweeper.features.puzzles.attempt import Attempt, Medal
from minesweeper.puzzles.puzzle import DEPTHS
from minesweeper.rules import Shape

CLEAN_TO_CLIMB = 3
TROUBLE_TO_FALL = 3


class Pace(NamedTuple):
    date_ms: int = 0
    shape: Shape = Shape.SQUARE
    depth: int = DEPTHS[0]
    run: int = 0
    """How many puzzles of this depth have been solved cleanly in a row."""

    @classmethod
    def read(cls, text: str) -> "Pace":
        """Return the pace that has this `text`, or raise `ValueError`."""
        date_ms, shape, depth, run = text.split(" ")
        if int(depth) not in DEPTHS or int(run) not in range(CLEAN_TO_CLIMB):
            raise ValueError(text)
        return cls(int(date_ms), Shape(shape), int(depth), int(run))

    @property
    def text(self) -> str:
        return " ".join(map(str, self))

    def merged(self, other: "Pace") -> "Pace":
        return max(self, other)

    def after(self, attempt: Attempt) -> "Pace":
        """Return the pace once a puzzle of this depth has been solved so."""
        if attempt.slips + attempt.hints >= TROUBLE_TO_FALL:
            return self._replace(depth=max(self.depth - 1, DEPTHS[0]), run=0)
        if attempt.medal is not Medal.CLEAN or self.depth == DEPTHS[-1]:
            return self._replace(run=0)
        climb, run = divmod(self.run + 1, CLEAN_TO_CLIMB)
        return self._replace(depth=self.depth + climb, run=run)
