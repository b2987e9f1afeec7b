"""What passes between the page and the solver's worker. A ticket ties a reply to its request."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias


class Task(Enum):
    ODDS = auto()
    HINT = auto()
    MOVES = auto()
    DEAL = auto()


@dataclass(frozen=True, slots=True)
class Request:
    ticket: int
    task: Task
    arguments: tuple[object, ...]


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
    """None if the fault was the solver's own."""


Reply: TypeAlias = Progress | Done | Failed
