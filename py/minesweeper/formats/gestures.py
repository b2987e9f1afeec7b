"""A record as the mouse events that make the same game, whatever input it was played with.

Other programs know no question marks, aids or undo, and a left click on a number does nothing
there. So each entry becomes the plainest click that has its effect and counts as it did.
"""

from bisect import bisect_left, bisect_right
from itertools import repeat
from typing import NamedTuple

from minesweeper.formats.mouse_events import MouseEvent
from minesweeper.jobs import Job, batches, part
from minesweeper.records import Cause, UnreadableError
from minesweeper.records.clicks import KINDS, Click, Kind, Use, take_back_right_click
from minesweeper.records.measures import Measures, measuring
from minesweeper.records.record import Act, Entry, Record, apply
from minesweeper.records.trail import Trail, reading_trail
from minesweeper.rules import Cell, Face, Game, Grid, Layout, Status, Unchanged

_LONGEST_MS = 2**31 - 1
_LONGEST_DAYS = _LONGEST_MS // 86_400_000
# Not the middle button, which ms-toollib cannot take before the start.
_EVENTS = {Kind.LEFT: ["lc", "lr"], Kind.RIGHT: ["rc", "rr"], Kind.DOUBLE: ["lc", "rc", "rr", "lr"]}
_PLAIN_CELL_SIZE = 16


class Gestures(NamedTuple):
    layout: Layout
    measures: Measures
    cell_size: int
    events: list[MouseEvent]
    """The mouse events in order of time, from 0."""
    began_ms: int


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
    pointing = _pointing(presses, layout.grid, trail, measures.time_ms, is_over=player.is_over)
    events = yield from part(pointing, 0.7, 1)
    began_ms = max(0, record.date_ms - measures.time_ms)
    return Gestures(layout, measures, trail.cell_size, events, began_ms)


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
            cell = self._under_pointer(at_ms) if cell is None else cell
            hidden, flags = self._around(cell, Face.HIDDEN), self._around(cell, Face.FLAG)
            cell = hidden[0] if hidden and self._game.face(cell) == len(flags) else cell
        elif cell is not None and not self._game.face(cell).is_open:
            stays_shut = kind is Kind.LEFT and self._game.face(cell) is Face.FLAG
            cell = cell if stays_shut else None
        self.presses.append(Click(at_ms, kind, cell, Use.IDLE))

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


def _pointing(
    presses: list[Click], grid: Grid, trail: Trail, end_ms: int, *, is_over: bool
) -> Job[list[MouseEvent]]:
    """Return the events of a pointer that follows the trail, or else goes to a cell's middle."""
    size, times = trail.cell_size, trail.times
    moves = list(zip(times, repeat("mv"), trail.xs, trail.ys))
    place = off_board = grid.width * size, grid.height * size
    events, followed, at_ms = list[MouseEvent](), 0, 0

    def is_in(xy: tuple[int, int] | None, pixel: tuple[int, int]) -> bool:
        return (pixel[0] // size, pixel[1] // size) == xy

    for done, batch in batches(presses):
        yield done
        for press in batch:
            at_ms = max(at_ms, min(press.at_ms, end_ms))
            xy = None if press.cell is None else grid.xy(press.cell)
            stop = bisect_left(times, at_ms, followed)
            at_once = range(stop, bisect_right(times, at_ms))[:100]  # They share its millisecond.
            stop = next((point + 1 for point in at_once if is_in(xy, moves[point][2:])), stop)
            if stop > followed:
                events += moves[followed:stop]
                followed, place = stop, moves[stop - 1][2:]
            if xy and not is_in(xy, place):
                place = xy[0] * size + size // 2, xy[1] * size + size // 2
            events += [(at_ms, name, *(place if xy else off_board)) for name in _EVENTS[press.kind]]
    if not is_over:  # An unfinished game lasts until its last event.
        rest = moves[followed : bisect_right(times, end_ms)]
        events += [*rest, (end_ms, "mv", *(rest[-1][2:] if rest else place))]
    return events
