"""What the Solver shows, and the port that decodes its pictures."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol

from minesweeper.pictures.pixels import Pixels
from minesweeper.rules.grid import Cell, Grid


class Decoder(Protocol):
    async def decode(self, data: bytes) -> Pixels:
        """Return a picture's pixels, or raise `UnreadableError` if it is damaged."""


class PositionText(NamedTuple):
    """The sheet in which the position is edited as text."""

    text: str


class AnalysisPanel(NamedTuple):
    brush: str
    """A face's value, or `why` if a tap asks about its cell."""
    width: str
    height: str
    mines: str
    question: str = ""
    """Whether the board ends here, while some cells hang on that."""
    takes_count: bool = True
    """False where a mine count is of no use, as in a part of a board."""


class LookButton(NamedTuple):
    """Stands for all the cells that look like `cell`."""

    cell: Cell
    label: str
    name: str
    is_doubtful: bool
    is_picked: bool


class PicturePanel(NamedTuple):
    board: Pixels
    grid: Grid
    paths: Mapping[str, str] = MappingProxyType({})
    """What is drawn over the board, by class."""
    size: str = ""
    status: str = ""
    prompt: str = ""
    face: int | None = None
    """Of the cells that are picked."""
    looks: tuple[LookButton, ...] = ()
    whole: str = ""
    """Whether this is the whole board: "yes", "no", or empty while nobody knows."""
