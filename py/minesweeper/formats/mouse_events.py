"""The playing of a replay's mouse events, which turns them into a record of moves."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from minesweeper.jobs import BATCH, Job
from minesweeper.records import Cause, UnreadableError
from minesweeper.records.buttons import Button, Buttons
from minesweeper.records.record import MAX_ENTRIES, Act, Entry, Origin, Record, apply, board_record
from minesweeper.records.trail import Trail
from minesweeper.rules import Cell, Face, Game, Layout, Status
from minesweeper.rules.moves import Chord, Flag, Open, Opened, Unchanged, Won

BUTTON_EVENTS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr")
_BUTTONS = {"l": Button.LEFT, "s": Button.LEFT, "m": Button.MIDDLE, "r": Button.RIGHT}
_LATEST_DATE_MS = 32_500_000_000_000  # The year 3000.
_ODD_MODES = {6: Cause.STRICT_NO_GUESS, 7: Cause.STRICT_NO_GUESS, 65535: Cause.NO_RULES}

MouseEvent: TypeAlias = tuple[int, str, int, int]
"""An event's time in milliseconds, its usual name (`lc` is left button down), and its pixel."""
Events: TypeAlias = Iterable[MouseEvent | float]
"""A file's mouse events and, now and then among them, the fraction of it that has been read."""


class Rules(NamedTuple):
    """The rules in which programs differ."""

    question_marks: bool = False
    left_chords: bool = False
    openings_take_flags: bool = False
    classic_start: bool = True


def rules_of(mode: int) -> Rules:
    """Return the rules of a mode, by the numbering of EVF and RMV, or refuse it."""
    if mode in _ODD_MODES or mode > 10:
        raise UnreadableError(_ODD_MODES.get(mode, Cause.RECURSIVE_RULES))
    return Rules(classic_start=mode == 0)


def replaying(
    layout: Layout, events: Events, rules: Rules, *, cell_size: int = 16, began_ms: int = 0
) -> Job[Record]:
    """Play mouse events, and return their record. `began_ms` is the file's date, if it has one."""
    if cell_size < 1:
        raise UnreadableError(Cause.NO_CELL_SIZE)
    hand = _Hand(layout, rules)
    grid, record, done = layout.grid, hand.record, 0.0
    trail, right, bottom = Trail(cell_size), grid.width * cell_size, grid.height * cell_size
    own_size, is_playing = trail.cell_size, True
    for count, event in enumerate(events):  # To the end, so that a file cut short is noticed.
        if count % BATCH == 0:
            yield done
        if not isinstance(event, tuple):
            done = event
            yield done
        elif is_playing:
            at_ms, name, x, y = event
            is_on_board = 0 <= x < right and 0 <= y < bottom and name != "mt"
            if hand.started_ms is not None:
                record.clock_ms = max(0, at_ms - hand.started_ms)
            if name != "mv":
                cell = grid.cell(x // cell_size, y // cell_size) if is_on_board else None
                yield from hand.taking(name, cell, at_ms)
                is_playing = hand.game.status is Status.PLAYING
            if is_on_board and hand.started_ms is not None:
                if own_size != cell_size:
                    x, y = x * own_size // cell_size, y * own_size // cell_size
                trail.add(record.clock_ms, x, y)
    record.path = trail.text()
    record.date_ms = began_ms + record.clock_ms if 0 < began_ms < _LATEST_DATE_MS else 0
    return record


class _Hand:
    def __init__(self, layout: Layout, rules: Rules) -> None:
        self.record = board_record(layout)
        self.record.origin, self.record.is_classic = Origin.IMPORTED, rules.classic_start
        self.game = Game(layout)
        self.started_ms: int | None = None
        self._layout, self._rules, self._buttons = layout, rules, Buttons()
        self._right_was_idle = False
        # The same game with no flag to stop an opening, which shows how far each one reaches.
        self._unflagged = Game(layout) if rules.openings_take_flags else None

    def taking(self, name: str, cell: Cell | None, at_ms: int) -> Job[None]:
        buttons = self._buttons
        if name == "cc":
            buttons.hold_both()
        elif name == "pf":
            self._mark(cell)
        elif name == "mt":
            self._rules = self._rules._replace(question_marks=not self._rules.question_marks)
        else:
            button = _BUTTONS[name[0]]
            # A button's letter alone means that it changed, whichever way.
            if name[1:] == "c" or (len(name) == 1 and button not in buttons.held):
                move = buttons.press(button, cell, shift=name == "sc")
            else:
                move = buttons.release(button, cell)
            for act in buttons.remarks:
                self._right_was_idle |= act is Act.IDLE_RIGHT
                if act is not Act.JOIN or self._right_was_idle:
                    self._add(act, None)
            match move:
                case Flag(cell):
                    self._right_was_idle = not self._mark(cell)
                case Open(cell):
                    yield from self._opening(cell, at_ms)
                case Chord(cell):
                    yield from self._chording(cell)

    def _opening(self, cell: Cell, at_ms: int) -> Job[None]:
        face = self.game.face(cell)
        if face.is_open and self._rules.left_chords:
            yield from self._chording(cell)
        elif face.is_open:
            self._add(Act.IDLE_LEFT, cell)
        else:
            if face is Face.HIDDEN:
                yield from self._taking_flags_reached_from([cell])
            if self._add(Act.OPEN, cell) and self.started_ms is None:
                self.started_ms = at_ms
                self.record.start = None if self.game.status is Status.LOST else cell

    def _chording(self, cell: Cell) -> Job[None]:
        if self._unflagged and (number := self.game.face(cell)).is_open:
            around = {other: self.game.face(other) for other in self._layout.grid.neighbours(cell)}
            if list(around.values()).count(Face.FLAG) == number:
                hidden = [other for other, face in around.items() if face is Face.HIDDEN]
                yield from self._taking_flags_reached_from(hidden)
        self._add(Act.CHORD, cell)

    def _taking_flags_reached_from(self, cells: list[Cell]) -> Job[None]:
        """Take off the flags that opening `cells` would reach, so that none stops the flood."""
        mines, area = self._layout.mines, self._layout.grid.area
        if not (self._unflagged and mines.isdisjoint(cells)):
            return
        reached: list[Cell] = []
        for cell in cells:
            # To open a number twice would chord it.
            if self._unflagged.face(cell) is Face.HIDDEN:
                match self._unflagged.play(Open(cell)):
                    case Opened(opened):
                        reached += opened
                    case Won():
                        reached = [safe for safe in range(area) if safe not in mines]
        for count, cell in enumerate(reached, 1):
            if count % BATCH == 0:
                yield None
            if self.game.face(cell) is Face.FLAG:
                self._add(Act.AIDED_FLAG, cell)

    def _mark(self, cell: Cell | None) -> bool:
        if cell is None:
            return self._add(Act.IDLE_RIGHT, cell)
        follows_flag = self._rules.question_marks and self.game.face(cell) is Face.FLAG
        is_question = follows_flag or self.game.has_question(cell)
        return self._add(Act.QUESTION if is_question else Act.FLAG, cell)

    def _add(self, act: Act, cell: Cell | None) -> bool:
        """Record and play an entry, and return whether it changed the board."""
        if len(self.record.entries) == MAX_ENTRIES:
            raise UnreadableError(Cause.TOO_MANY_CLICKS, limit=MAX_ENTRIES)
        entry = Entry(self.record.clock_ms, act, cell)
        self.record.entries.append(entry)
        return not isinstance(apply(entry, self.game), Unchanged)
