"""A game's figures, as the speed-playing community defines them. All come from playing it."""

from collections.abc import Mapping
from dataclasses import dataclass

from minesweeper.jobs import BATCH, Job, batches, finish, mapping, part
from minesweeper.records.record import Act, Columns, Record, columns_of, perform
from minesweeper.rules import Cell, Face, Flagged, Grid, Layout, Lost, Status, Won
from minesweeper.rules.game import skim

_PLAYING_SHARE = 0.9
_IS_OPEN = bytes(letter == ord(Act.OPEN) for letter in range(256))
_ACTS, _EIGHT = tuple(Act), int(Face.EIGHT)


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
    """The kinds of entry that the record has."""

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double


def speed(solved_bbbv: int, time_ms: int) -> float | None:
    """Return the 3BV solved a second, or None for a game that took no time."""
    return 1000 * solved_bbbv / time_ms if time_ms else None


def efficiency(solved_bbbv: int, clicks: int) -> float | None:
    return solved_bbbv / clicks if clicks else None


def count_clicks(acts: Mapping[Act, int]) -> tuple[int, int, int]:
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
    openings, lone = yield from _finding_units(layout)
    return openings + [[cell] for cell in layout.grid.bitboard.cells(lone)]


def _finding_units(layout: Layout) -> Job[tuple[list[list[Cell]], int]]:
    """Return each opening's blanks, and the mask of the numbers that are beside none."""
    board = layout.grid.bitboard
    mines = board.mask(layout.mines)
    blanks = board.everywhere & ~board.near(mines)
    openings = yield from finding_regions(layout.grid, board.cells(blanks))
    return openings, board.everywhere & ~(mines | board.near(blanks))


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


def measuring(record: Record, moves: list[Columns] | None = None) -> Job[Measures]:
    """Play a record once, and return what it measures. `moves` take the place of its entries."""
    if moves is None:
        moves = yield from mapping(columns_of, (batch for _, batch in batches(record.entries)))
    game, used_flags, ended_ms = record.new_game(), False, 0
    for number, (times, letters, cells) in enumerate(moves):
        yield _PLAYING_SHARE * number / len(moves)
        for index in skim(game, letters.encode().translate(_IS_OPEN), cells):
            kind = type(perform(letters[index], cells[index], game))
            if kind is Flagged:
                used_flags = True
            elif kind is Won or kind is Lost:
                ended_ms = times[index]
    bbbv = solved = 0
    if record.layout:
        openings, lone = yield from part(_finding_units(record.layout), _PLAYING_SHARE, 1)
        face_at = game.position.faces.__getitem__
        bbbv = len(openings) + lone.bit_count()
        solved = sum(max(map(face_at, blanks)) <= _EIGHT for blanks in openings)
        solved += (lone & game.position.open_mask()).bit_count()
    count = "".join([batch.letters for batch in moves]).count
    acts = {act: count(act) for act in _ACTS}
    time_ms = record.clock_ms if game.status is Status.PLAYING else ended_ms
    clicks, kinds = count_clicks(acts), frozenset(filter(acts.get, acts))
    return Measures(game.status, time_ms, bbbv, solved, *clicks, used_flags, kinds)
