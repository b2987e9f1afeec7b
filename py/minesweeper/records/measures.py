"""A game's figures, as the speed-playing community defines them. All come from playing it."""

from collections import Counter
from dataclasses import dataclass, field
from operator import attrgetter

from minesweeper.jobs import BATCH, Job, batches, finish, part
from minesweeper.records.playback import Playback
from minesweeper.records.record import Act, Record
from minesweeper.rules import Cell, Face, Flagged, Grid, Layout, Status

_PLAYING_SHARE = 0.9


@dataclass(frozen=True, slots=True)
class Measures:
    status: Status
    time_ms: int
    units: list[list[Cell]]
    """The board's 3BV, as `needed_clicks` gives it."""
    solved_bbbv: int
    left: int
    right: int
    double: int
    used_flags: bool
    acts: frozenset[Act]
    """The kinds of entry that the record has."""
    playback: Playback = field(compare=False)

    @property
    def bbbv(self) -> int:
        return len(self.units)

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double


def speed(solved_bbbv: int, time_ms: int) -> float | None:
    """Return the 3BV solved a second, or None for a game that took no time."""
    return 1000 * solved_bbbv / time_ms if time_ms else None


def efficiency(solved_bbbv: int, clicks: int) -> float | None:
    return solved_bbbv / clicks if clicks else None


def count_clicks(acts: Counter[Act]) -> tuple[int, int, int]:
    """Return how many left, right and double clicks these acts make."""
    return (
        acts[Act.OPEN] + acts[Act.IDLE_LEFT],
        max(0, acts[Act.FLAG] + acts[Act.QUESTION] + acts[Act.IDLE_RIGHT] - acts[Act.JOIN]),
        acts[Act.CHORD] + acts[Act.IDLE_CHORD],
    )


def finding_regions(grid: Grid, cells: list[Cell]) -> Job[list[list[Cell]]]:
    """Return `cells` in groups, so that any two which touch are in the same group."""
    unseen, steps, regions, walked = set(cells), grid.steps, [], 0
    for first in filter(unseen.__contains__, cells):
        unseen.remove(first)
        regions.append(region := [first])
        for cell in region:
            if (walked := walked + 1) % BATCH == 0:
                yield walked / len(cells)
            for step in steps[cell]:
                if (other := cell + step) in unseen:
                    unseen.remove(other)
                    region.append(other)
    return regions


def needed_clicks(layout: Layout) -> Job[list[list[Cell]]]:
    """Return the units of the board's 3BV: each opening's blanks, then each number beside none."""
    grid, numbers = layout.grid, layout.numbers()
    safe = [cell for cell in range(grid.area) if cell not in layout.mines]
    blanks = [cell for cell in safe if not numbers[cell]]
    openings = yield from finding_regions(grid, blanks)
    yield 1
    blanks_near = Layout(grid, frozenset(blanks)).numbers()
    return openings + [[cell] for cell in safe if numbers[cell] and not blanks_near[cell]]


def with_start(board: Record) -> Record:
    return finish(giving_start(board))


def giving_start(board: Record) -> Job[Record]:
    """Return the board, and start it in its largest opening if it names no start."""
    if board.start is None and board.layout:
        groups = yield from needed_clicks(board.layout)
        yield 1
        numbers = board.layout.numbers()
        largest = max(groups, key=lambda cells: (len(cells), -numbers[cells[0]]))
        board.start = largest[len(largest) // 2]
    return board


def measuring(record: Record) -> Job[Measures]:
    """Play a record once, and return what it measures."""
    playback = yield from part(Playback.building(record), 0, _PLAYING_SHARE)
    game, steps, units = playback.end, playback.steps, []
    if record.layout:
        units = yield from part(needed_clicks(record.layout), _PLAYING_SHARE, 1)
    yield 1
    face_at, solved, acts, used_flags = game.position.faces.__getitem__, 0, Counter[Act](), False
    for _, entries in batches(record.entries):
        yield 1
        acts.update(map(attrgetter("act"), entries))
    for _, some in batches(steps):
        yield 1
        used_flags = used_flags or Flagged in map(type, map(attrgetter("outcome"), some))
    for _, batch in batches(units):
        yield 1
        solved += sum(max(map(face_at, unit)) <= Face.EIGHT for unit in batch)
    time_ms = record.clock_ms
    if game.status is not Status.PLAYING:
        time_ms = next(s.entry.at_ms for s in reversed(steps) if s.entry.act is not Act.UNDO)
    clicks = count_clicks(acts)
    return Measures(
        game.status, time_ms, units, solved, *clicks, used_flags, frozenset(acts), playback
    )
