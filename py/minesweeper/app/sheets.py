"""What can lie over the game: the menu, the settings and the like."""

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from minesweeper.app.commands import Command

if TYPE_CHECKING:
    from minesweeper.formats.posted.reading import Reading
    from minesweeper.wording.race import Comparison


class Item(NamedTuple):
    """A button in a list."""

    title: str
    detail: str
    command: Command
    value: str = ""
    sign: str = ""


class Plain(Enum):
    """The sheets whose content is all in the page."""

    BOARDS = "boards"
    KEYS = "keys"
    SETTINGS = "settings"
    OPEN = "open"
    MOVED = "moved"


class Menu(NamedTuple):
    waiting: tuple[Item, ...]


class Share(NamedTuple):
    """A text that is empty is not on offer."""

    result: str = ""
    board: str = ""
    replay: str = ""
    position: str = ""
    text: str = ""
    can_challenge: bool = False
    selected: str = ""
    """The name of the text that the player must copy by hand."""


class Challenge(NamedTuple):
    link: str
    name: str
    is_own: bool
    """Then the name is the player's, and is remembered."""
    comparison: "Comparison | None"
    selected: str = ""


class Languages(NamedTuple):
    chosen: str
    """Empty for the browser's own."""


class PositionText(NamedTuple):
    text: str


class TwoReadings(NamedTuple):
    """A text can be read in two ways, and there is an item for each."""

    items: tuple[Item, ...]
    readings: "tuple[Reading, ...]"


class Details(NamedTuple):
    figures: list[tuple[str, str, str]]
    """Each with its name, its value and its meaning."""


Sheet: TypeAlias = (
    Plain | Menu | Languages | Share | Challenge | PositionText | TwoReadings | Details
)
