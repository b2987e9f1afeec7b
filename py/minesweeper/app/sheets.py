"""What can lie over the game: the menu, the settings and the like."""

from enum import Enum
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from minesweeper.app.hook import Command
from minesweeper.play.settings import Settings

if TYPE_CHECKING:
    from minesweeper.formats.posted.reading import Reading

Panel: TypeAlias = tuple[object, ...]
"""Any `NamedTuple` for which a function in the browser is marked `@draws`."""


class Item(NamedTuple):
    """A button in a list."""

    title: str
    detail: str
    command: Command[str]
    value: str = ""


Lists: TypeAlias = tuple[tuple[str, tuple[Item, ...]], ...]
"""Lists of buttons, each with its title."""


class Plain(Enum):
    """The sheets whose content is all in the markup. Each value is the class of a dialog."""

    BOARDS = "boards"
    CUSTOM = "custom"
    KEYS = "keys"
    SETTINGS = "settings"
    HANDLING = "handling"
    RARE = "rare"
    BACKUPS = "backups"
    OPEN = "open"
    MOVED = "moved"


WITH_SETTINGS = (Plain.SETTINGS, Plain.HANDLING, Plain.RARE)


class Preferences(NamedTuple):
    """What the fields of the sheets `WITH_SETTINGS` show."""

    settings: Settings


class Menu(NamedTuple):
    waiting: tuple[Item, ...]
    progress: tuple[tuple[str, str], ...] = ()
    """The name of each place that has progress to show, and the words for it."""


class Unfinished(NamedTuple):
    games: tuple[Item, ...]


class NewKey(NamedTuple):
    """Waits for the player to press the key that is to be this setting's value."""

    setting: str


class ByHand(NamedTuple):
    """A text that the browser would not put on the clipboard."""

    text: str


class Share(NamedTuple):
    """The texts to copy. One that is empty is not on offer."""

    result: str = ""
    board: str = ""
    replay: str = ""
    position: str = ""
    text: str = ""
    is_finished: bool = False
    has_files: bool = True
    """False for a shape that other programs' files cannot hold."""

    @property
    def lacks_files(self) -> bool:
        return not self.has_files


class Languages(NamedTuple):
    chosen: str
    """The code of the player's choice, which is empty for the browser's own."""


class TwoReadings(NamedTuple):
    """A text can be read in two ways, and there is an item for each."""

    items: tuple[Item, ...]
    readings: "tuple[Reading, ...]"


class Details(NamedTuple):
    figures: list[tuple[str, str, str]]
    """The name, the value and the meaning of each figure."""
    can_retry: bool = False


Sheet: TypeAlias = Plain | Panel
"""A panel opens the dialog whose class is its own class's name in lower case."""


def leading_to(sheet: Sheet | None, trail: tuple[Sheet | None, ...]) -> tuple[Sheet, ...]:
    """Return the sheets of `trail` that lie below `sheet`, which may be one of them.

    The menu lies below nothing: it gives way to what is chosen in it.
    """
    kind = sheet if isinstance(sheet, Plain) else type(sheet)
    below = takewhile(lambda each: kind not in (each, type(each)), filter(None, trail))
    return tuple(each for each in below if not isinstance(each, Menu)) if sheet else ()
