"""A record as the mouse events that make the same game, whatever input it was played with.

Other programs know no question marks, aids or undo, and a left click on a number does nothing
there. So each entry becomes the plainest click that has its effect and counts as it did.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.formats.mouse_events import MouseEvent
from minesweeper.jobs import Job
from minesweeper.records.clicks import KINDS, Click, Kind, Use, take_back_right_click
from minesweeper.records.errors import Cause, UnreadableError
from minesweeper.records.measures import Measures, measuring
from minesweeper.records.record import Act, Entry, Record, apply
from minesweeper.records.slices import batches, part
from minesweeper.records.trail import Trail, reading_trail
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Unchanged
from minesweeper.rules.position import Face

_LONGEST_MS = 2**31 - 1
_LONGEST_DAYS = _LONGEST_MS // 86_400_000
# Not the middle button, which ms-toollib cannot take before the start.
_EVENTS = {
    Kind.LEFT: ("lc", "lr"),
    Kind.RIGHT: ("rc", "rr"),
    Kind.DOUBLE: ("lc", "rc", "rr", "lr"),
}
_PLAIN_CELL_SIZE = 16


class Gestures(NamedTuple):
    layout: Layout
    measures: Measures
    cell_size: int
    events: list[MouseEvent]
    """The mouse events in order of time, from 0."""


def finding_gestures(record: Record) -> Job[Gestures]:
    measures = yield from part(measuring(record), 0, 0.3)
    if measures.time_ms > _LONGEST_MS:
        raise UnreadableError(Cause.TOO_LONG_TO_WRITE, days=_LONGEST_DAYS)
    if not (layout := record.layout):
        raise UnreadableError(Cause.NO_GAME_TO_WRITE)
    trail = yield from reading_trail(record)
    trail = trail if trail.times else Trail(_PLAIN_CELL_SIZE)
    player = _Player(layout, trail, is_from_a_file=bool(record.source))
    for done, entries in batches(record.entries):
        yield 0.3 + 0.4 * done
        for entry in entries:
            player.take(entry)
    presses = yield from _tidying_start(player.presses, layout, is_over=player.is_over)
    if player.is_over:
        presses[-1] = presses[-1]._replace(at_ms=measures.time_ms)
    pointer, events = _Pointer(layout, trail), list[MouseEvent]()
    for done, batch in batches(presses):
        yield 0.7 + 0.3 * done
        for press in batch:
            events += pointer.pressing(press._replace(at_ms=min(press.at_ms, measures.time_ms)))
    if not player.is_over:
        events += pointer.waiting(measures.time_ms)
    return Gestures(layout, measures, trail.cell_size, events)


class _Player:
    def __init__(self, layout: Layout, trail: Trail, *, is_from_a_file: bool) -> None:
        self.presses: list[Click] = []
        self._is_from_a_file = is_from_a_file
        self._trail, self._layout, self._game = trail, layout, Game(layout)

    @property
    def is_over(self) -> bool:
        return self._game.status is not Status.PLAYING

    def take(self, entry: Entry) -> None:
        at_ms, act, cell = entry
        if act is Act.UNDO and self._game.status is Status.LOST:
            self._game.undo_loss()
            fatal = self.presses.pop()
            self._idle(fatal.at_ms, fatal.kind, None)
        elif self.is_over:
            return
        elif act is Act.JOIN:
            take_back_right_click(self.presses)
        elif cell is None or act in (Act.IDLE_LEFT, Act.IDLE_RIGHT, Act.IDLE_CHORD):
            if act in KINDS:
                self._idle(at_ms, KINDS[act], cell)
        elif act in (Act.OPEN, Act.CHORD):
            self._open(entry, cell)
        elif act in (Act.FLAG, Act.AIDED_FLAG, Act.QUESTION):
            had_flag = self._game.face(cell) is Face.FLAG
            apply(entry, self._game)
            if had_flag != (self._game.face(cell) is Face.FLAG):
                self.presses.append(Click(at_ms, Kind.RIGHT, cell))
            else:
                self._idle(at_ms, Kind.RIGHT, cell)

    def _open(self, entry: Entry, cell: Cell) -> None:
        face = self._game.face(cell)
        hidden = self._around(cell, Face.HIDDEN) if face is Face.BLANK else []
        outcome = apply(entry, self._game)
        if isinstance(outcome, Unchanged):
            self._idle(entry.at_ms, KINDS[entry.act], cell)
        elif hidden and not self._is_from_a_file:
            # A flag once stopped a flood here, and ms-toollib does not chord a blank. A file's
            # chord stays one, so that other programs read the copy as they read the original.
            self.presses += [Click(entry.at_ms, Kind.LEFT, other) for other in hidden]
        else:
            kind = Kind.DOUBLE if face.is_open else Kind.LEFT
            self.presses.append(Click(entry.at_ms, kind, cell))

    def _idle(self, at_ms: int, kind: Kind, cell: Cell | None) -> None:
        if kind is Kind.DOUBLE:  # ms-toollib does not count one that is off the board.
            cell = self._idle_chord_near(self._under_pointer(at_ms) if cell is None else cell)
        elif cell is not None and not self._game.face(cell).is_open:
            stays_shut = kind is Kind.LEFT and self._game.face(cell) is Face.FLAG
            cell = cell if stays_shut else None
        self.presses.append(Click(at_ms, kind, cell, Use.IDLE))

    def _idle_chord_near(self, cell: Cell) -> Cell:
        face, hidden = self._game.face(cell), self._around(cell, Face.HIDDEN)
        return hidden[0] if hidden and face == len(self._around(cell, Face.FLAG)) else cell

    def _under_pointer(self, at_ms: int) -> Cell:
        trail, size = self._trail, self._trail.cell_size
        point = bisect_right(trail.times, at_ms) - 1
        x, y = (trail.xs[point] // size, trail.ys[point] // size) if point >= 0 else (0, 0)
        return self._layout.grid.cell(x, y)

    def _around(self, cell: Cell, face: Face) -> list[Cell]:
        around = self._layout.grid.neighbours(cell)
        return [each for each in around if self._game.face(each) is face]


def _tidying_start(presses: list[Click], layout: Layout, *, is_over: bool) -> Job[list[Click]]:
    """Return the presses with only the flags that stay coming before the first open.

    ms-toollib forgets other clicks there. They follow the open as idle ones, unless it ends the
    game.
    """
    opens = (n for n, press in enumerate(presses) if press.kind is Kind.LEFT and not press.is_idle)
    if (first := next(opens, None)) is None:
        raise UnreadableError(Cause.NO_GAME_TO_WRITE)
    start, flags, others = presses[first]._replace(at_ms=0), dict[Cell | None, Click](), []
    for _, batch in batches(presses[:first]):
        yield None
        for press in batch:
            if not press.is_idle and press.cell not in flags:
                flags[press.cell] = press._replace(at_ms=0)
                continue
            others += [press.kind] if press.is_idle else [press.kind, flags.pop(press.cell).kind]
    spot = next(iter(flags), min(layout.mines, default=start.cell))  # No chord works there.
    idle = [Click(0, kind, spot if kind is Kind.DOUBLE else None, Use.IDLE) for kind in others]
    if is_over and first == len(presses) - 1:
        return [*flags.values(), *idle, start]
    return [*flags.values(), start, *idle, *presses[first + 1 :]]


class _Pointer:
    """A pointer that follows the trail from click to click, or else goes to a cell's middle."""

    def __init__(self, layout: Layout, trail: Trail) -> None:
        self._grid, self._trail, self._size = layout.grid, trail, trail.cell_size
        self._off_board = layout.grid.width * self._size, layout.grid.height * self._size
        self._next = self._at_ms = 0
        self._place = self._off_board

    def pressing(self, press: Click) -> Iterator[MouseEvent]:
        at_ms, times = max(press.at_ms, self._at_ms), self._trail.times
        yield from self._following(bisect_right(times, at_ms - 1))
        place = self._off_board
        if press.cell is not None:
            x, y = self._grid.xy(press.cell)
            # Several points can share its millisecond.
            for point in range(self._next, bisect_right(times, at_ms))[:100]:
                if self._is_in(x, y, (self._trail.xs[point], self._trail.ys[point])):
                    yield from self._following(point + 1)
                    break
            if not self._is_in(x, y, self._place):
                self._place = x * self._size + self._size // 2, y * self._size + self._size // 2
            place = self._place
        self._at_ms = at_ms
        for name in _EVENTS[press.kind]:
            yield at_ms, name, *place

    def waiting(self, until_ms: int) -> Iterator[MouseEvent]:
        """Yield the moves up to `until_ms`, as an unfinished game lasts until its last event."""
        yield from self._following(bisect_right(self._trail.times, until_ms))
        yield until_ms, "mv", *self._place

    def _following(self, stop: int) -> Iterator[MouseEvent]:
        trail = self._trail
        for point in range(self._next, stop):
            self._next, self._place = point + 1, (trail.xs[point], trail.ys[point])
            yield trail.times[point], "mv", *self._place

    def _is_in(self, x: int, y: int, place: tuple[int, int]) -> bool:
        return (place[0] // self._size, place[1] // self._size) == (x, y)
