"""The moves that opened cells, which are the same in every format that a game is written in."""

from hashlib import sha256
from typing import NamedTuple

from minesweeper.jobs import Job
from minesweeper.records.record import Record, apply
from minesweeper.records.slices import batches
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Lost, Opened, Won


class Dig(NamedTuple):
    at_ms: int
    cell: Cell
    cleared: int
    """How many safe cells are open after it."""


def finding_digs(record: Record) -> Job[list[Dig]]:
    """A move that hits a mine is one too, and clears nothing."""
    game, digs, cleared = record.new_game(), [], 0
    for done, entries in batches(record.entries):
        yield done
        for entry in entries:
            outcome = apply(entry, game)
            if isinstance(outcome, Opened):
                cleared += len(outcome.cells)
            elif isinstance(outcome, Won):
                cleared = record.board.grid.area - record.board.mines
            elif not isinstance(outcome, Lost):
                continue
            digs.append(Dig(entry.at_ms, entry.cell or 0, cleared))
    return digs


def fingerprinting(record: Record) -> Job[str]:
    """One id for all copies of a game. Stored replays are kept under it, so it never changes."""
    mines = sorted(record.layout.mines) if record.layout else []
    digest = sha256(f"{record.board} {mines}".encode())
    for _, digs in batches((yield from finding_digs(record))):
        yield 1
        # Some formats keep only hundredths of a second.
        digest.update("".join(f" {dig.cell}@{dig.at_ms // 10}" for dig in digs).encode())
    return digest.hexdigest()[:24]
