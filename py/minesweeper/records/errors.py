"""How a file, link or stored game is refused."""

from minesweeper.rules.board import SIDES
from minesweeper.rules.grid import Grid

MAX_FILE_BYTES = 20_000_000


class UnreadableError(ValueError):
    """Its message names the cause, as a sentence without its capital and full stop."""


class NewerVersionError(UnreadableError):
    def __init__(self) -> None:
        super().__init__("it was made by a newer version of this game")


def check_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise UnreadableError(f"it holds more than the limit of {limit // 1_000_000} MB")


def checked_grid(width: int, height: int) -> Grid:
    if not (1 <= width <= SIDES[-1] and 1 <= height <= SIDES[-1]):
        raise UnreadableError(f"a board is 1 to {SIDES[-1]} cells a side, not {width}×{height}")
    return Grid(width, height)
