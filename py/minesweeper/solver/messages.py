"""What passes between the page and the solver's worker. A ticket ties a reply to its request."""

from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from minesweeper.jobs import Job
from minesweeper.rules import Board, Cell, Logic, Move, Position
from minesweeper.solver.answers import Guess, NoGuessDeal, Odds, Proof

Answer = TypeVar("Answer", covariant=True)


class Question(Generic[Answer]):
    """Something that the worker can be asked, with the type of its answer."""


class Errand(Question[Answer]):
    """A question from a higher layer, which brings its own job. Unpickling it imports that."""

    def job(self, random: Random) -> Job[Answer]:
        raise NotImplementedError


@dataclass(frozen=True)
class FindOdds(Question[Odds]):
    position: Position


@dataclass(frozen=True)
class FindHint(Question[Proof | Guess | None]):
    position: Position
    near: Cell


@dataclass(frozen=True)
class FindMoves(Question[list[Move] | Guess]):
    position: Position
    near: Cell


@dataclass(frozen=True)
class FindDeal(Question[NoGuessDeal]):
    board: Board
    first: Cell
    logic: Logic


@dataclass(frozen=True, slots=True)
class Request:
    ticket: int
    question: Question[object]


@dataclass(frozen=True, slots=True)
class Cancel:
    ticket: int


@dataclass(frozen=True, slots=True)
class Progress:
    ticket: int
    fraction: float


@dataclass(frozen=True, slots=True)
class Done:
    ticket: int
    result: Any


@dataclass(frozen=True, slots=True)
class Failed:
    ticket: int
    error: ValueError | None
    """The question's own error, or None if the fault was the solver's."""


Reply: TypeAlias = Progress | Done | Failed
