"""Replays hold mouse events, not moves. This plays them by the community's rules."""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.records.errors import UnreadableError
from minesweeper.records.record import MAX_ENTRIES, Act, Entry, Origin, Record, apply, board_record
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Unchanged
from minesweeper.rules.position import Face

BUTTON_EVENTS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr")
_LONGEST_NAME = 60
_ODD_MODES = {6: "strict no-guess", 7: "strict no-guess", 65535: "no rules"}


class MouseEvent(NamedTuple):
    """`name` is the usual one, such as `lc` for left button down. `x` and `y` are in pixels."""

    at_ms: int
    name: str
    x: int
    y: int


def check_mode(mode: int) -> None:
    """The numbering of EVF and RMV."""
    if mode in _ODD_MODES or mode > 10:
        name = _ODD_MODES.get(mode, "recursive chords or flags")
        raise UnreadableError(f"it was played by other rules ({name})")


def player_name(data: bytes) -> str:
    """Most formats hold whatever encoding the player's Windows used, and do not say which."""
    for encoding in ("utf-8", "gb18030"):
        try:
            text = data.decode(encoding)
            break
        except UnicodeDecodeError:
            continue
    else:
        text = data.decode("cp1252", "replace")
    return "".join(filter(str.isprintable, text.strip()[:_LONGEST_NAME]))


def replay(
    layout: Layout,
    events: Iterable[MouseEvent],
    *,
    cell_size: int = 16,
    question_marks: bool = False,
    left_chords: bool = False,
    player: bytes = b"",
) -> Record:
    if cell_size < 1:
        raise UnreadableError("its cells have no size")
    hand = _Hand(layout, question_marks=question_marks, left_chords=left_chords)
    grid, record = layout.grid, hand.record
    for at_ms, name, x, y in events:  # To the end, so that a file cut short is noticed.
        if hand.game.status is Status.PLAYING:
            if hand.started_ms is not None:
                record.clock_ms = max(0, at_ms - hand.started_ms)
            if name != "mv":
                x, y = x // cell_size, y // cell_size
                hand.take(name, grid.cell(x, y) if grid.contains(x, y) else None, at_ms)
    record.player = player_name(player)
    return record


class _Hand:
    def __init__(self, layout: Layout, *, question_marks: bool, left_chords: bool) -> None:
        self.record = board_record(layout)
        self.record.origin = Origin.IMPORTED
        self.game = Game(layout)
        self.started_ms: int | None = None
        self._question_marks, self._left_chords = question_marks, left_chords
        self._left = self._right = self._middle = self._shift = False
        self._left_is_spent = self._right_was_idle = False

    def take(self, name: str, cell: Cell | None, at_ms: int) -> None:
        if name in ("l", "r", "m"):  # That button changed, whichever way.
            name += "r" if {"l": self._left, "r": self._right, "m": self._middle}[name] else "c"
        match name:
            case "lc" | "sc":
                self._left, self._left_is_spent, self._shift = True, False, name == "sc"
            case "rc" if not self._right:
                self._right = True
                if not self._left:
                    self._right_was_idle = not self._mark(cell)
            case "cc":
                self._left = self._right = True
            case "lr" if self._left:
                if self._right or self._shift:
                    self._chord(cell)
                elif not self._left_is_spent:
                    self._open(cell, at_ms)
                self._left = self._left_is_spent = self._shift = False
            case "rr" if self._right:
                if self._left:
                    self._chord(cell)
                    self._left_is_spent = True
                self._right = self._right_was_idle = False
            case "mc" | "mr":
                self._middle = name == "mc"
                if not self._middle:
                    self._add(Act.CHORD, cell)
            case "pf":
                self._mark(cell)
            case "mt":
                self._question_marks = not self._question_marks

    def _open(self, cell: Cell | None, at_ms: int) -> None:
        if cell is None or self.game.position.face(cell).is_open:
            self._add(Act.CHORD if cell is not None and self._left_chords else Act.IDLE_LEFT, cell)
        elif self._add(Act.OPEN, cell) and self.started_ms is None:
            self.started_ms = at_ms
            self.record.start = None if self.game.status is Status.LOST else cell

    def _mark(self, cell: Cell | None) -> bool:
        if cell is None:
            return self._add(Act.IDLE_RIGHT, cell)
        position = self.game.position
        follows_flag = self._question_marks and position.face(cell) is Face.FLAG
        return self._add(
            Act.QUESTION if follows_flag or cell in position.questions else Act.FLAG, cell
        )

    def _chord(self, cell: Cell | None) -> None:
        if self._right_was_idle:
            self._right_was_idle = False
            self._add(Act.JOIN, None)
        self._add(Act.CHORD, cell)

    def _add(self, act: Act, cell: Cell | None) -> bool:
        """Whether it changed the board."""
        if len(self.record.entries) == MAX_ENTRIES:
            raise UnreadableError(f"it has more than the limit of {MAX_ENTRIES:,} clicks")
        entry = Entry(self.record.clock_ms, act, cell)
        self.record.entries.append(entry)
        return not isinstance(apply(entry, self.game), Unchanged)
