"""What a lesson or a drill says back."""

from dataclasses import dataclass, field
from enum import Enum, auto

from minesweeper.coach.checks import Objection
from minesweeper.coach.grades import cells_opened_by
from minesweeper.coach.marks import Marks
from minesweeper.rules import Face, Flag, Move, Outcome, Position
from minesweeper.solver.answers import Guess, Odds, Proof


class Remark(Enum):
    TASK = auto()
    WAY = auto()
    RIGHT = auto()
    DONE = auto()
    ALREADY_DONE = auto()
    OBJECTION = auto()
    IDLE = auto()
    """The move would open nothing and flag nothing."""
    KEEP_THE_FLAG = auto()
    USE_A_CHORD = auto()
    FAIR_GUESS = auto()
    BESIDE_THE_POINT = auto()
    """The move is proven, but is not the deduction that was missed."""


@dataclass(frozen=True, slots=True)
class Reply:
    remark: Remark
    marks: Marks = field(default_factory=Marks)
    answer: Proof | Guess | None = None
    """The way on, where it is shown."""
    objection: Objection | None = None
    outcome: Outcome | None = None
    """The outcome of the move, if it was played."""
    odds: Odds | None = None
    """The odds to lay over the board, if any."""


def is_an_answer(move: Move, position: Position) -> bool:
    """Tell whether a move claims that a cell is safe, or that it is a mine."""
    if isinstance(move, Flag):
        return position.face(move.cell) is Face.HIDDEN
    return bool(cells_opened_by(move, position))
