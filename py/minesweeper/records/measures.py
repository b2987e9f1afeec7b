"""A game's figures, as the speed-playing community defines them. All come from playing it."""

from collections import Counter
from dataclasses import dataclass

from minesweeper.records.record import Act, Record, apply
from minesweeper.rules.game import Status
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Flagged, Lost, Won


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

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double


def speed(solved_bbbv: int, time_ms: int) -> float | None:
    """3BV a second. A win in one click has none."""
    return 1000 * solved_bbbv / time_ms if time_ms else None


def efficiency(solved_bbbv: int, clicks: int) -> float | None:
    return solved_bbbv / clicks if clicks else None


def needed_clicks(layout: Layout) -> list[list[Cell]]:
    """One group for each unit of 3BV: the blanks of an opening, or a number that touches none."""
    numbers, steps = layout.numbers(), layout.grid.steps
    safe = [cell for cell in range(layout.grid.area) if cell not in layout.mines]
    reached: set[Cell] = set()
    groups = []
    for first in safe:
        if numbers[first] or first in reached:
            continue
        reached.add(first)
        blanks = [first]
        for blank in blanks:
            for step in steps[blank]:
                if (cell := blank + step) not in reached:
                    reached.add(cell)
                    if not numbers[cell]:
                        blanks.append(cell)
        groups.append(blanks)
    return groups + [[cell] for cell in safe if cell not in reached]


def with_start(board: Record) -> Record:
    """A board that names no start gets its largest opening, so that the first click is safe."""
    if board.start is None and board.layout:
        numbers = board.layout.numbers()
        largest = max(
            needed_clicks(board.layout), key=lambda cells: (len(cells), -numbers[cells[0]])
        )
        board.start = largest[len(largest) // 2]
    return board


def measure(record: Record) -> Measures:
    game, time_ms, used_flags = record.new_game(), record.clock_ms, False
    for entry in record.entries:
        outcome = apply(entry, game)
        used_flags |= isinstance(outcome, Flagged)
        if isinstance(outcome, Won | Lost):
            time_ms = entry.at_ms
    acts, position = Counter(entry.act for entry in record.entries), game.position
    groups = needed_clicks(record.layout) if record.layout else []
    return Measures(
        status=game.status,
        time_ms=record.clock_ms if game.status is Status.PLAYING else time_ms,
        bbbv=len(groups),
        solved_bbbv=sum(all(position.face(cell).is_open for cell in group) for group in groups),
        left=acts[Act.OPEN] + acts[Act.IDLE_LEFT],
        right=max(0, acts[Act.FLAG] + acts[Act.QUESTION] + acts[Act.IDLE_RIGHT] - acts[Act.JOIN]),
        double=acts[Act.CHORD] + acts[Act.IDLE_CHORD],
        used_flags=used_flags,
    )
