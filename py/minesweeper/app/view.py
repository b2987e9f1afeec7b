"""All that the page shows, as one value."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from minesweeper.app.hook import AnyCommand
from minesweeper.app.sheets import Panel, Sheet
from minesweeper.play.facing import Facing
from minesweeper.play.round import Stage
from minesweeper.play.settings import Settings
from minesweeper.records.record import Level
from minesweeper.rules import Board, Cell, Position
from minesweeper.wording.cells import state_at

if TYPE_CHECKING:
    from minesweeper.solver.answers import Odds
    from minesweeper.wording.tables import Chart

Marks: TypeAlias = Mapping[str, frozenset[Cell]]
"""The cells that have each mark, by its name, such as `clue` or `safe`."""


class Place(NamedTuple):
    """One of the places at the top of the page. Each mode lies in one."""

    name: str
    """The value of its `go` buttons. Its address is this after a `#`."""
    has_games: bool = False
    """The keys for a new game and for the last one work only in such a place."""


PLAY = Place("play", has_games=True)


class Note(NamedTuple):
    text: str
    is_waiting: bool = False
    """True if it tells of a wait, which can be cancelled."""
    progress: float | None = None


class Annotation(NamedTuple):
    """What is laid over the board and written beside it."""

    note: Note | None = None
    marks: Marks = MappingProxyType({})
    odds: "Odds | None" = None

    @classmethod
    def of(cls, text: str) -> "Annotation":
        return cls(Note(text))


class Overlay(NamedTuple):
    """What the player has laid over the board. It stays under any annotation."""

    marks: Marks = MappingProxyType({})
    describe: Callable[[Position, Marks, Cell], tuple[str, str]] | None = None
    """Gives any figure that a cell shows in place of its number, and any state to speak.

    It may go only by the cell's own marks, and by its face and those of its neighbours.
    """

    def state_at(self, position: Position, cell: Cell) -> str:
        """Return what a screen reader calls a cell, without its place."""
        state = self.describe(position, self.marks, cell)[1] if self.describe else ""
        return state or state_at(position, cell)


NO_OVERLAY = Overlay()


class Button(NamedTuple):
    label: str = ""
    """The text to show in place of the one in the markup."""
    is_on: bool | None = None
    is_main: bool | None = None


Buttons: TypeAlias = Mapping[AnyCommand, Button]


class Badge(NamedTuple):
    text: str
    hue: str = ""


class Result(NamedTuple):
    """What the card says of a finished game. Comparisons and the verdict come a moment later."""

    heading: str
    figures: tuple[tuple[str, str], ...] = ()
    """The value and the name of a win's time, then of what it can be compared with."""
    cleared: str = ""
    badges: tuple[Badge, ...] = ()
    depth: str = ""
    """The depth of a no-guess board. On a small screen it stands under the board's name."""
    history: "Chart | None" = None
    verdict: str = ""
    """Why the game was lost, in a headline that takes the heading's place."""
    reason: str = ""
    remarks: tuple[str, ...] = ()
    """The sentences that features add, such as who won a race."""


class Choice(NamedTuple):
    """The game on the table, and what a new one would be."""

    board: Board
    is_dealt: bool
    """True if the game is not from a link, the calendar or another game."""
    dealt_as: Level
    """The level that the bar names beside the board."""
    level: Level
    """How the next game is dealt."""
    fills_screen: bool
    errors: tuple[tuple[str, str], ...] = ()
    """The name of each field of the custom board that was refused, and why."""


class Notice(NamedTuple):
    """About the player's stored games. It stays until it is dismissed."""

    text: str
    offers_backup: bool = False
    offers_move: bool = False


class View(NamedTuple):
    mode: str
    place: Place
    address: str
    is_arriving: bool
    """True while `address` is still being opened."""
    title: str
    has_board: bool
    position: Position
    mines_left: int | None
    facing: Facing
    cursor: Cell
    shows_cursor: bool
    shows_pad: bool
    cell_size: int
    is_touch: bool
    has_pencil: bool
    """True while the pencil is in hand."""
    marks: Marks
    overlay: Overlay
    odds: "Odds | None"
    far_odds: str
    """The chance in the cells that touch no number, which show none of their own."""
    stage: Stage | None
    """The stage of the game, if that is what the board shows."""
    clock: str
    instructions: str
    note: Note | None
    result: Result | None
    buttons: Buttons
    """The buttons that are of use now."""
    panel: Panel | None
    """What the mode shows beside the board or in its place, where buttons are not enough."""
    extras: list[Panel]
    """The companions' panels."""
    choice: Choice
    notice: Notice | None
    sheet: Sheet | None
    sheet_depth: int
    """How many sheets deep the player is."""
    sheet_note: str
    settings: Settings
    theme: str
