"""A game: its layout, and a timed list of what the player did, which only ever grows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from operator import itemgetter
from typing import NamedTuple

from minesweeper.jobs import Job, batches, finish
from minesweeper.rules import Board, Cell, Game, Layout, Logic
from minesweeper.rules.game import PLAYS
from minesweeper.rules.moves import Chord, Flag, Move, Open, Outcome, Question, Unchanged

MAX_ENTRIES = 500_000
LONGEST_NAME = 60
LONGEST_NAME_BYTES = 4 * LONGEST_NAME


class Act(StrEnum):
    """A thing that a player did. The letters are stored and shared, so they never change."""

    OPEN = "o"
    CHORD = "c"
    FLAG = "f"
    QUESTION = "q"
    AIDED_FLAG = "a"
    """A flag that an aid placed, for no click of its own."""
    IDLE_LEFT = "l"
    IDLE_RIGHT = "r"
    IDLE_CHORD = "d"
    JOIN = "j"
    """The last right click changed nothing, and turned out to be half of a chord."""
    PAUSE = "p"
    RESUME = "s"
    """The game was opened again from storage."""
    HELP = "h"
    UNDO = "u"


class Origin(Enum):
    DEALT = "dealt"
    DAILY = "daily"
    SHARED = "shared"
    """A board from a link or a file, which someone may have seen before."""
    PRACTICE = "practice"
    IMPORTED = "imported"
    """A game that was played somewhere else."""


class Level(StrEnum):
    """How much is left to luck in a game. The values are stored, and stand in the markup."""

    ORDINARY = "off"
    CLASSIC = "classic"
    FAIR = "fair"
    SIMPLE = "simple"
    ANY = "any"
    DEEP = "deep"


LOGICS = {Level(logic.value): logic for logic in Logic}
"""The logic of each level of no guess."""


class Entry(NamedTuple):
    at_ms: int
    """The time on the game's clock, which starts at the first open and stands still in a pause."""
    act: Act
    cell: Cell | None = None


class Columns(NamedTuple):
    """Entries field by field, which are read and measured in half the time."""

    times: list[int]
    letters: str
    cells: list[Cell | None]


def columns_of(entries: Sequence[Entry]) -> Columns:
    times, acts, cells = (list(map(itemgetter(field), entries)) for field in range(3))
    return Columns(times, "".join(acts), cells)


@dataclass(slots=True)
class Step:
    """An entry that changed the board, and how it did."""

    entry: Entry
    outcome: Outcome
    index: int
    """The entry's place in its record."""


class Source(NamedTuple):
    """The facts that a replay file gives about its game, besides the moves."""

    program: str = ""
    """The program in which the game was played."""
    mode: int | None = None
    """The rules, by the numbering of EVF and RMV."""
    is_zoneless: bool = False
    """True if the date has no time zone. The record's `date_ms` holds it as if it were UTC."""


@dataclass(slots=True)
class Record:
    board: Board
    layout: Layout | None = None
    """The mines, or None until the deal."""
    logic: Logic | None = None
    start: Cell | None = None
    """The cell to begin at. A no-guess board needs no guess only from there."""
    origin: Origin = Origin.DEALT
    entries: list[Entry] = field(default_factory=list)
    clock_ms: int = 0
    id: str = ""
    date_ms: int = 0
    """The time since 1970 at which the game was last played."""
    day: str = ""
    """The date of a daily board, as 2026-12-25."""
    player: str = ""
    is_classic: bool = False
    """True if it was dealt with only its first cell safe, and not the 3×3 around it."""
    path: str = ""
    """The pointer's path, packed. `records/trail.py` reads and writes it."""
    challenge: str = ""
    """The link of the ghost that it races. It is saved only while the game is under way."""
    name_bytes: bytes = b""
    """The player's name, if its file states no encoding. `records/names.py` decodes it."""
    source: Source | None = None
    """The origin of a game that was read from a replay file."""
    is_fair: bool = False
    """True under the Fair rule, which may lay the hidden mines anew at any move."""

    @property
    def level(self) -> Level:
        if self.logic:
            return Level(self.logic.value)
        return Level.FAIR if self.is_fair else Level.CLASSIC if self.is_classic else Level.ORDINARY

    def has(self, *acts: Act) -> bool:
        return any(act in map(itemgetter(1), self.entries) for act in acts)

    def new_game(self) -> Game:
        """Return the game before any entry. Until the deal its layout is a stand-in for marks."""
        return Game(self.layout or Layout(self.board.grid, frozenset(range(self.board.mines))))

    def unplayed(self, origin: Origin) -> "Record":
        """Return a record of the same board, to be played afresh."""
        board = self.board, self.layout, self.logic, self.start
        return Record(
            *board, origin, day=self.day, is_classic=self.is_classic, is_fair=self.is_fair
        )


def undealt(board: Board, level: Level) -> Record:
    """Return the record of a new game, whose mines are yet to be placed."""
    # A deep board is made ahead, so it cannot be made around the player's first click.
    # From near an edge, its hard steps are spread through the game.
    start = board.grid.cell(2, (board.height - 1) // 2) if level is Level.DEEP else None
    return Record(board, logic=LOGICS.get(level), start=start, is_fair=level is Level.FAIR)


def board_record(layout: Layout, start: Cell | None = None, logic: Logic | None = None) -> Record:
    grid = layout.grid
    board = Board(grid.width, grid.height, len(layout.mines), is_checked=False, shape=grid.shape)
    return Record(board, layout, logic, start, Origin.SHARED)


_MOVES: dict[Act, type[Move]] = {Act.OPEN: Open, Act.CHORD: Chord, Act.QUESTION: Question}
_MOVES |= {Act.FLAG: Flag, Act.AIDED_FLAG: Flag}
ACTS = {move: act for act, move in reversed(_MOVES.items())}
_PLAYS = {act.value: PLAYS[move] for act, move in _MOVES.items()}
_UNDO, _UNCHANGED = Act.UNDO.value, Unchanged()


def move_of(entry: Entry) -> Move | None:
    kind = _MOVES.get(entry.act)
    return kind(entry.cell) if kind and entry.cell is not None else None


def apply(entry: Entry, game: Game) -> Outcome:
    return perform(entry.act, entry.cell, game)


def perform(letter: str, cell: Cell | None, game: Game) -> Outcome:
    """Do the act that has this letter. Its cell must be on the board."""
    if cell is not None and letter in _PLAYS:
        return _PLAYS[letter](game, cell)
    if letter == _UNDO:
        game.undo_loss()
    return _UNCHANGED


def is_step(entry: Entry, outcome: Outcome) -> bool:
    return type(outcome) is not Unchanged or entry.act is Act.UNDO


def played(record: Record) -> Game:
    return finish(playing(record))


def playing(record: Record) -> Job[Game]:
    """Return the game as the record's last entry leaves it."""
    game = record.new_game()
    for done, entries in batches(record.entries):
        yield done
        for entry in entries:
            apply(entry, game)
    return game
