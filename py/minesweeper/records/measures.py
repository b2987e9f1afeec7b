"""A game's figures, as the speed-playing community defines them. All come from playing it."""

from collections import Counter
from dataclasses import dataclass

from minesweeper.jobs import Job, finish
from minesweeper.records.record import Act, Record, apply
from minesweeper.records.slices import BATCH, batches, part
from minesweeper.rules.game import Status
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Flagged, Lost, Won
from minesweeper.rules.position import Face

_PLAYING_SHARE = 0.9


@dataclass(frozen=True, slots=True)
class Measures:
    status: Status
    time_ms: int
    bbbv: int
    solved_bbbv: int
    left: int
    right: int
    double: int
    used_flags: bool
    acts: frozenset[Act]
    """Each kind of entry that the record has."""

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double


def speed(solved_bbbv: int, time_ms: int) -> float | None:
    """3BV a second. A win in one click has none."""
    return 1000 * solved_bbbv / time_ms if time_ms else None


def efficiency(solved_bbbv: int, clicks: int) -> float | None:
    return solved_bbbv / clicks if clicks else None


def count_clicks(acts: Counter[Act]) -> tuple[int, int, int]:
    """Left, right and double."""
    return (
        acts[Act.OPEN] + acts[Act.IDLE_LEFT],
        max(0, acts[Act.FLAG] + acts[Act.QUESTION] + acts[Act.IDLE_RIGHT] - acts[Act.JOIN]),
        acts[Act.CHORD] + acts[Act.IDLE_CHORD],
    )


def needed_clicks(layout: Layout) -> Job[list[list[Cell]]]:
    """One group for each unit of 3BV: the blanks of an opening, or a number that touches none."""
    numbers, steps, area = layout.numbers(), layout.grid.steps, layout.grid.area
    safe = [cell for cell in range(area) if cell not in layout.mines]
    reached: set[Cell] = set()
    groups, walked = [], 0
    for first in safe:
        if numbers[first] or first in reached:
            continue
        reached.add(first)
        blanks = [first]
        for blank in blanks:
            if walked % BATCH == 0:
                yield walked / area
            walked += 1
            for step in steps[blank]:
                if (cell := blank + step) not in reached:
                    reached.add(cell)
                    if not numbers[cell]:
                        blanks.append(cell)
        groups.append(blanks)
    yield 1
    return groups + [[cell] for cell in safe if cell not in reached]


def with_start(board: Record) -> Record:
    return finish(giving_start(board))


def giving_start(board: Record) -> Job[Record]:
    """A board that names no start gets its largest opening, so that the first click is safe."""
    if board.start is None and board.layout:
        groups = yield from needed_clicks(board.layout)
        yield 1
        numbers = board.layout.numbers()
        largest = max(groups, key=lambda cells: (len(cells), -numbers[cells[0]]))
        board.start = largest[len(largest) // 2]
    return board


def measure(record: Record) -> Measures:
    return finish(measuring(record))


def measuring(record: Record) -> Job[Measures]:
    game, time_ms, used_flags = record.new_game(), record.clock_ms, False
    acts: Counter[Act] = Counter()
    for done, entries in batches(record.entries):
        yield _PLAYING_SHARE * done
        acts.update(entry.act for entry in entries)
        for entry in entries:
            outcome = apply(entry, game)
            used_flags |= isinstance(outcome, Flagged)
            if isinstance(outcome, (Won, Lost)):
                time_ms = entry.at_ms
    groups = []
    if record.layout:
        groups = yield from part(needed_clicks(record.layout), _PLAYING_SHARE, 1)
    yield 1
    face_at, solved = game.position.faces.__getitem__, 0
    for _, batch in batches(groups):
        yield 1
        solved += sum(max(map(face_at, group)) <= Face.EIGHT for group in batch)
    left, right, double = count_clicks(acts)
    return Measures(
        status=game.status,
        time_ms=record.clock_ms if game.status is Status.PLAYING else time_ms,
        bbbv=len(groups),
        solved_bbbv=solved,
        left=left,
        right=right,
        double=double,
        used_flags=used_flags,
        acts=frozenset(acts),
    )
