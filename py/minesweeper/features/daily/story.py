"""How a game went from its start to its end, with nothing of where on the board."""

from bisect import bisect_left
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.coach.grades import Grade
from minesweeper.coach.review import grade_moves
from minesweeper.jobs import Job, batches
from minesweeper.records import Act, Record
from minesweeper.records.playback import Playback
from minesweeper.rules import Lost, Position, Status

_PARTS = 10


class Part(Enum):
    """What stands out in the clearing of one tenth of the board."""

    QUICK = auto()
    SLOWER = auto()
    SLOWEST = auto()
    GUESS = auto()
    HINT = auto()
    MINE = auto()
    NOT_REACHED = auto()


class Story(NamedTuple):
    parts: tuple[Part, ...]
    end: Position
    is_won: bool
    time_ms: int
    hints: int
    had_other_help: bool
    """True for the odds, training, the Solver, and the hints of a release that counted none."""
    guesses: int | None
    """The moves that the coach calls guesses, or None if it could not grade them all."""
    was_paused: bool


def telling(record: Record) -> Job[Story]:
    """Return the story of a game that is over."""
    playback = yield from Playback.building(record)
    steps, safe_cells = playback.steps, record.board.grid.area - record.board.mines
    part_at: list[int] = []  # Before each step.
    spent_ms = [0] * _PARTS
    for done, counts in batches(range(len(steps))):
        yield done
        for count in counts:
            cleared = playback.position_after(count).open_mask().bit_count()
            part_at.append(_PARTS * cleared // safe_cells)
            spent_ms[part_at[-1]] += playback.time_after(count + 1) - playback.time_after(count)
    is_won = playback.end.status is Status.WON
    parts = _paces(spent_ms if is_won else spent_ms[: part_at[-1] + 1])

    moves, ungraded = yield from grade_moves(playback)
    guesses = [move for move in moves if move.judgement.grade not in (Grade.PROVEN, Grade.BLUNDER)]
    help_ = {
        index: entry.cell for index, entry in enumerate(record.entries) if entry.act is Act.HELP
    }
    places = [step.index for step in steps]
    hinted = [bisect_left(places, index) for index in help_ if help_[index] is not None]
    lost = [count for count, step in enumerate(steps) if isinstance(step.outcome, Lost)]
    marks = {Part.GUESS: [move.step for move in guesses], Part.HINT: hinted, Part.MINE: lost}
    for mark, marked in marks.items():  # A later one covers an earlier.
        for count in marked:
            parts[part_at[min(count, len(steps) - 1)]] = mark
    return Story(
        tuple(parts),
        playback.end.position,
        is_won,
        time_ms=playback.time_after(len(steps)),
        hints=len(hinted),
        had_other_help=None in help_.values(),
        guesses=None if ungraded else len(guesses),
        was_paused=record.has(Act.PAUSE),
    )


def _paces(spent_ms: list[int]) -> list[Part]:
    """Compare each part that was reached with the game's own average, so any speed has a story."""
    usual_ms = sum(spent_ms) / len(spent_ms)
    paces = [
        Part.SLOWEST if ms > 2 * usual_ms else Part.SLOWER if ms > usual_ms else Part.QUICK
        for ms in spent_ms
    ]
    return paces + [Part.NOT_REACHED] * (_PARTS - len(paces))
