"""Errors that carry a cause and no sentence. `wording.errors.explain` words them."""

from enum import Enum, auto
from typing import Any


class RefusalError(ValueError):
    """A refusal, whose `cause` says what is wrong and whose `values` fill its sentence.

    Only an error that the page never shows may have plain English for its cause.
    """

    def __init__(self, cause: Enum | str, **values: Any) -> None:
        name = cause if isinstance(cause, str) else cause.name.lower().replace("_", " ")
        facts = ", ".join(f"{key}={value!r}" for key, value in values.items())
        super().__init__(f"{name} ({facts})" if facts else name)
        self.cause, self.values = cause, values


class BoardCause(Enum):
    NOT_A_BOARD = auto()
    WIDTH_OUT_OF_RANGE = auto()
    HEIGHT_OUT_OF_RANGE = auto()
    MINES_OUT_OF_RANGE = auto()


class BoardError(RefusalError):
    """A board that cannot be dealt."""


class OffBoardError(ValueError, IndexError):
    """A cell that is not on the board. It is also the error that Python itself would raise."""


class WrongTypeError(ValueError, TypeError):
    """An argument of the wrong type. It is also the error that Python itself would raise."""


def wrong_type(wanted: str, given: object) -> WrongTypeError:
    return WrongTypeError(f"expected {wanted}, but got {type(given).__name__}")
