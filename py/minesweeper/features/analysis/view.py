"""What the Solver shows, and the port that decodes its pictures."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol

from minesweeper.pictures.pixels import Pixels
from minesweeper.rules import Cell, Face, Grid


class Decoder(Protocol):
    """The port by which the browser decodes a picture."""

    async def decode(self, data: bytes) -> Pixels:
        """Return a picture's pixels, or raise `UnreadableError` if it is damaged."""


class PositionText(NamedTuple):
    """The sheet in which the position is edited as text."""

    text: str


class AnalysisPanel(NamedTuple):
    """The Solver's palette, and its fields as they were typed."""

    brush: Face | None
    """The face that a tap paints, or None if it asks about its cell."""
    width: str
    height: str
    mines: str
    question: str = ""
    """The question of whether the board ends here, while some cells hang on that."""
    takes_count: bool = True
    """False where a mine count is of no use, as in a part of a board."""


class LookButton(NamedTuple):
    """The button for all the cells that look like `cell`."""

    cell: Cell
    label: str
    name: str
    is_doubtful: bool
    is_picked: bool


class PicturePanel(NamedTuple):
    """A screenshot, with how it was read and the means to mend that."""

    board: Pixels
    grid: Grid
    paths: Mapping[str, str] = MappingProxyType({})
    """What is drawn over the board, by class."""
    size: str = ""
    status: str = ""
    prompt: str = ""
    face: int | None = None
    """The face of the cells that are picked."""
    looks: tuple[LookButton, ...] = ()
    is_whole: bool | None = None
    """None while nobody knows whether the picture has the whole board."""
