"""What can lie over the game: the menu, the statistics and the like."""

from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from minesweeper.app.commands import Command

if TYPE_CHECKING:
    from minesweeper.wording.tables import Chart, TextTable


class Item(NamedTuple):
    """A button in a list."""

    title: str
    detail: str
    command: Command
    value: str = ""
    sign: str = ""


class Plain(Enum):
    """The sheets whose content is all in the page."""

    KEYS = "keys"
    SETTINGS = "settings"
    OPEN = "open"


class Menu(NamedTuple):
    waiting: tuple[Item, ...]
    daily: str = ""


class Learn(NamedTuple):
    lessons: tuple[Item, ...]
    drills: tuple[Item, ...]


class Share(NamedTuple):
    """A text that is empty is not on offer."""

    result: str = ""
    board: str = ""
    replay: str = ""
    selected: str = ""
    """The name of the text that the player must copy by hand."""


class PositionText(NamedTuple):
    text: str


class Statistics(NamedTuple):
    kinds: tuple[tuple[str, str], ...]
    """Each as its key and its name."""
    kind: str
    totals: list[tuple[str, str]]
    bests: "list[TextTable]"
    charts: "list[Chart]"
    history: "TextTable"
    has_more: bool
    drills: "TextTable"


Sheet: TypeAlias = Plain | Menu | Learn | Share | PositionText | Statistics
