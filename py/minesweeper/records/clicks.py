"""A record as the clicks that its player made, and what came of each."""

from enum import Enum, auto
from typing import NamedTuple

from minesweeper.jobs import Job, batches
from minesweeper.records.record import Act, Entry, Record, apply, is_step
from minesweeper.rules import Cell, Flagged, Lost, Opened, Outcome, Unchanged, Won


class Kind(Enum):
    LEFT = auto()
    RIGHT = auto()
    DOUBLE = auto()


class Use(Enum):
    EFFECTIVE = auto()
    """The click opened a safe cell, chorded something open, or first flagged a mine."""
    FATAL = auto()
    """A left click on a mine."""
    IDLE = auto()
    WRONG_FLAG = auto()
    CHANGED_MARK = auto()
    """The click took a mark off, placed a question mark, or put a flag back."""


class Click(NamedTuple):
    at_ms: int
    kind: Kind
    cell: Cell | None
    use: Use = Use.EFFECTIVE
    step: int = 0
    """The number of the playback's steps that come before the click."""
    solved_bbbv: int = 0
    """The 3BV that is solved after the click."""

    @property
    def is_idle(self) -> bool:
        return self.use is Use.IDLE

    @property
    def is_wasted(self) -> bool:
        return self.use not in (Use.EFFECTIVE, Use.FATAL)


KINDS = dict.fromkeys([Act.OPEN, Act.IDLE_LEFT], Kind.LEFT)
KINDS |= dict.fromkeys([Act.FLAG, Act.QUESTION, Act.IDLE_RIGHT], Kind.RIGHT)
KINDS |= dict.fromkeys([Act.CHORD, Act.IDLE_CHORD], Kind.DOUBLE)
_LOOK_BACK = 100


def finding_clicks(record: Record, units: list[list[Cell]]) -> Job[list[Click]]:
    """Return a game's clicks, in order. `units` are its 3BV, as `needed_clicks` gives them."""
    clicks, game = list[Click](), record.new_game()
    unflagged = set(record.layout.mines if record.layout else ())
    unit_of = {cell: number for number, unit in enumerate(units) for cell in unit}
    closed = [len(unit) for unit in units]
    step = solved = 0
    for done, entries in batches(record.entries):
        yield done
        for entry in entries:
            outcome = apply(entry, game)
            if isinstance(outcome, Won):
                solved = len(units)
            for cell in outcome.cells if isinstance(outcome, Opened) else ():
                if cell in unit_of:
                    closed[unit_of[cell]] -= 1
                    solved += not closed[unit_of[cell]]
            is_first_flag = isinstance(outcome, Flagged) and entry.cell in unflagged
            if is_first_flag:
                unflagged -= {entry.cell}
            if entry.act in KINDS:
                use = Use.EFFECTIVE if is_first_flag else _use(entry, outcome, record)
                clicks.append(Click(entry.at_ms, KINDS[entry.act], entry.cell, use, step, solved))
            elif entry.act is Act.JOIN:
                take_back_right_click(clicks)
            elif is_first_flag and clicks and clicks[-1].kind is Kind.DOUBLE:
                clicks[-1] = clicks[-1]._replace(use=Use.EFFECTIVE)  # An aid flagged for it.
            step += is_step(entry, outcome)
    return clicks


def _use(entry: Entry, outcome: Outcome, record: Record) -> Use:
    match outcome:
        case Unchanged():
            return Use.IDLE
        case Lost() if entry.act is Act.OPEN:
            return Use.FATAL
        case Opened() | Won() | Lost():
            return Use.EFFECTIVE
        case Flagged() if record.layout and entry.cell not in record.layout.mines:
            return Use.WRONG_FLAG
    return Use.CHANGED_MARK


def take_back_right_click(clicks: list[Click]) -> None:
    """Remove the last right click if it was idle, as it turned out to be half of a chord."""
    for back in range(1, min(_LOOK_BACK, len(clicks)) + 1):
        if clicks[-back].kind is Kind.RIGHT:
            if clicks[-back].is_idle:
                del clicks[-back]
            return
