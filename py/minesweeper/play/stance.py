"""The player's set-up of a board, such as its zoom, which comes back with that board."""

import json
from typing import NamedTuple

from minesweeper.play.settings import CELL_SIZES


class Stance(NamedTuple):
    flag_mode: bool = False
    cell_size: int = 0
    """The size of a cell in CSS pixels. 0 fits the board to the screen."""
    shows_cursor: bool = False
    shows_pad: bool = False

    @property
    def text(self) -> str:
        return json.dumps(self._asdict())

    def carried_over(self, *, is_same_size: bool) -> "Stance":
        """Return the stance for the next board, on which the first move is always to dig."""
        return self._replace(flag_mode=False, cell_size=self.cell_size if is_same_size else 0)


def read_stance(text: str) -> Stance | None:
    """Return the stance that has this `text`, or None if there is no such stance."""
    try:
        stance = Stance(**json.loads(text))
    except (ValueError, TypeError, RecursionError):
        return None
    is_well_typed = list(map(type, stance)) == list(map(type, Stance()))
    return stance if is_well_typed and stance.cell_size in (0, *CELL_SIZES) else None
