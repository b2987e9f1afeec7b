"""Text that names a direction or a cell's place, and so must turn with the board."""

from collections.abc import Callable
from typing import Self

from minesweeper.play.facing import Facing
from minesweeper.rules import Grid


class Faced(str):
    """A text as it reads on the upright board, which also knows how it reads on the turned one."""

    turned: str

    @classmethod
    def on(cls, grid: Grid, wording: Callable[[Facing], str]) -> Self:
        text = cls(wording(Facing(grid)))
        text.turned = wording(Facing(grid, is_turned=True))
        return text


def as_faced(text: str, facing: Facing) -> str:
    """Return the text as it reads on a board that faces this way."""
    return text.turned if facing.is_turned and isinstance(text, Faced) else str(text)
