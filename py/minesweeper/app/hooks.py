"""The questions that the core asks of the features, and by which they meet without an import.

Features answer in the order of their list. Where an answer is awaited, the first that is true wins.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.app.hook import Async, Command, Hook
from minesweeper.app.mode import Companion
from minesweeper.app.ports import File
from minesweeper.app.view import Annotation, Result
from minesweeper.jobs import Job
from minesweeper.play.round import Round
from minesweeper.records import Record
from minesweeper.rules import Cell, Move, Position

if TYPE_CHECKING:
    from minesweeper.records.summary import Summary
    from minesweeper.records.totals import Totals  # noqa: F401
    from minesweeper.solver.messages import Question  # noqa: F401


@dataclass(eq=False, repr=False)
class Ending:
    """A game that is over, and what is shown of it. Features add to `result` and `annotation`."""

    game: Round
    is_news: bool
    """True if the game has only just ended. One that is shown again is not announced."""
    result: Result
    annotation: Annotation = field(default_factory=Annotation)

    def remark(self, sentence: str) -> None:
        """Add a sentence to the result."""
        self.result = self.result._replace(remarks=(*self.result.remarks, sentence))


class Claim(NamedTuple):
    """The answer of a feature to which a board belongs, as today's belongs to the daily."""

    game: Round | None
    """The game in which the board counts, if that is still to be played."""
    goes_on: str
    """What the player is told if that game has been begun."""


class GameAction(NamedTuple):
    """A button beside each game in a list. Its command takes the game's id."""

    command: Command[str]
    title: str
    label: Callable[[str, str], str]
    """Gives the button's whole name, from the game's date and its player."""


class Pattern(NamedTuple):
    """A kind of deduction as a beginner knows it, and the way to practise it."""

    name: str
    picture: tuple[str, ...]
    """The rows of a small board."""
    rings: tuple[tuple[int, int], ...]
    drill: Command[str]
    """Starts a drill on it, given the name of its `Technique`."""


class Series(NamedTuple):
    """Games that have figures of their own in the statistics, as the daily boards have."""

    key: str
    name: str
    games: "list[Summary]"
    streak: tuple[str, str]
    """The figure of its streak, and the words under that."""
    is_on_board: bool
    """True if the player's game belongs to it, so that the statistics open there."""


STARTED = Hook[None]()
"""The first view is about to be shown."""
COMPANION = Hook[Companion]()
"""Make the feature's companion, once its manifest's `wakes` is true."""
AFTER_GAME = Hook[Async[None], Ending]()
"""Add to what is shown of a game's end. It is skipped if the player leaves, so count nothing."""
GAMES_READ = Hook[None, "list[Summary]"]()
"""These are the finished games that have a day, oldest first, as they have just been read."""
GAME_RESTORED = Hook[None, Record]()
"""A backup has brought a game that is under way."""

TAKE_FILE = Hook[Async[bool], File, bytes]()
"""Take a file that begins with these bytes, and say whether it was yours."""
TAKE_FILES = Hook[Async[bool], Sequence[File]]()
"""Take files that came together, before the library does, and say whether they were yours."""
TAKE_CONTENT = Hook[Async[bool], Record | Position, str]()
"""Show what a link, text or file held, with a remark on it, and say whether it was yours."""
CLAIM_BOARD = Hook[Async[Claim | None], Record]()
"""Say whether a board from outside is yours."""
WATCH_RECORD = Hook[Async[None], Record, bool]()
"""Put a game's replay on the board, and with True let it play."""
SHOW_LESSON = Hook[None, str, bool]()
"""Begin the lesson that the page around the game names, and with True take the focus."""
READ_PUZZLE = Hook[Async[None]]()
"""Read the puzzle that the page around the game poses, so that the first view can show it."""
SHOW_PUZZLE = Hook[Async[None], bool]()
"""Put that puzzle on the board, and with True take the focus."""

PROGRESS = Hook[tuple[str, str]]()
"""Give the name of your place, and how far the player has got there, for the menu."""
FIGURES = Hook[Async[list[tuple[str, str, str]]], Record | None]()
"""Give the names, values and meanings for Details. An unfinished game comes as None."""
RESULT_TO_SHARE = Hook[Async[str], Record]()
"""Give a text that tells how this game went."""
GAME_ACTION = Hook[GameAction]()
"""Give a button for each game in the library."""
SERIES = Hook[Series, "list[Summary]"]()
"""Pick your own out of the finished games that have a day, which are oldest first."""
PATTERN = Hook[Pattern, str]()
"""Describe the `Technique` of this name, which a player has missed."""

BACK_UP_VALUES = Hook[Mapping[str, str]]()
"""Give what a backup is to carry, by key, where `Feature.stored` is not enough."""
RESTORE_VALUES = Hook[Mapping[str, int], Mapping[str, str]]()
"""Merge in a backup's values, and count what came of them under names of your own."""
WORD_RESTORED = Hook[str, Mapping[str, int]]()
"""Say what those counts mean."""

# Only the core answers these, so that it can load those modules later. See their handlers.
DEAL_WITH_NO_GUESS = Hook[Async[bool], Cell]()
DEAL_AHEAD = Hook[Async[None]]()
PLAY_FAIR = Hook[Async[None], list[Move], Callable[[list[Move]], None]]()
JOB_FOR = Hook[Job[object], "Question[object]"]()
FILE_GAMES = Hook[Async[None]]()
READ_GAMES = Hook["Async[Totals]"]()
LAY_HOSTED = Hook[Async[None]]()
SHOW_HOSTED = Hook[Async[None], bool]()
REFUSE_PRESET = Hook[None, ValueError]()
