"""What happens once, as against what the view shows for as long as it holds."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from minesweeper.rules import Cell, Move, Outcome


class Said(NamedTuple):
    text: str
    follows: bool = False
    """True if it must not cut off what was said a moment ago."""


class Moved(NamedTuple):
    move: Move
    outcome: Outcome


class Ended(NamedTuple):
    won: bool
    time_ms: int
    assisted: bool


class Stepped(NamedTuple):
    """The player has moved the cursor. A screen reader names a newly focused cell by itself."""

    cell: Cell
    name: str


class Revealed(NamedTuple):
    """Cells that should be in view. If not all can be, the first should."""

    cells: tuple[Cell, ...]


class SettingChanged(NamedTuple):
    key: str
    text: str


class Cue(Enum):
    NEW_SCENE = auto()
    """Another game or mode has been put on the board."""
    FOCUS_BOARD = auto()
    """The focus should go to the board, or to the page that has taken its place."""
    STARTED = auto()
    """The first cell of the player's game has been opened."""
    SAMPLE_SOUND = auto()
    WENT_BACK = auto()
    """The player has closed a place, so the browser's Back should not lead to it again."""
    PUT_OFF_ARRIVAL = auto()
    """The player has gone elsewhere while a link was opening, and may want to come back to it."""


Event: TypeAlias = Said | Moved | Ended | Stepped | Revealed | SettingChanged | Cue
