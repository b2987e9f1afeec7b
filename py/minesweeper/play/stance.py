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
    pencil: str = ""
    """What a tap supposes while the pencil is in hand, `safe` or `mine`. It then makes no move."""
    supposed: str = ""
    """The pencil's marks, as text."""

    @property
    def text(self) -> str:
        return json.dumps(self._asdict())

    @property
    def is_turned_round(self) -> bool:
        """True if a tap stands for a mine, and a long press for a safe cell."""
        return self.pencil == "mine" if self.pencil else self.flag_mode

    def carried_over(self, *, is_same_size: bool) -> "Stance":
        """Return the stance for the next board, on which the first move is always to dig."""
        return self.back_at(Stance(cell_size=self.cell_size if is_same_size else 0))

    def back_at(self, left: "Stance") -> "Stance":
        """Return the stance for a board that was `left` so. The cursor stays as it is shown now."""
        return left._replace(shows_cursor=self.shows_cursor, shows_pad=self.shows_pad)


def read_stance(text: str) -> Stance | None:
    """Return the stance that has this `text`, or None if there is no such stance."""
    try:
        stance = Stance(**json.loads(text))
    except (ValueError, TypeError, RecursionError):
        return None
    is_well_typed = list(map(type, stance)) == list(map(type, Stance()))
    is_allowed = stance.cell_size in (0, *CELL_SIZES) and stance.pencil in ("", "safe", "mine")
    return stance if is_well_typed and is_allowed else None
