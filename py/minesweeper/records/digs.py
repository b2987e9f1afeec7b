"""The moves that opened cells, which are the same in every format that a game is written in."""

from hashlib import sha256
from typing import NamedTuple

from minesweeper.jobs import Job, batches
from minesweeper.records.playback import Playback
from minesweeper.records.record import Record
from minesweeper.rules import Cell, Lost, Opened, Won


class Dig(NamedTuple):
    at_ms: int
    cell: Cell
    cleared: int
    """The number of safe cells that are open after the move."""


def finding_digs(playback: Playback) -> Job[list[Dig]]:
    """Return the moves that opened cells. One that hits a mine is a dig too, and clears nothing."""
    board, digs, cleared = playback.record.board, [], 0
    for _, steps in batches(playback.steps):
        yield None
        for step in steps:
            if isinstance(step.outcome, Opened):
                cleared += len(step.outcome.cells)
            elif isinstance(step.outcome, Won):
                cleared = board.grid.area - board.mines
            elif not isinstance(step.outcome, Lost):
                continue
            digs.append(Dig(step.entry.at_ms, step.entry.cell or 0, cleared))
    return digs


def fingerprinting(record: Record) -> Job[str]:
    """Return an id that all copies of a game share. It is a stored key, so it must never change."""
    mines = sorted(record.layout.mines) if record.layout else []
    digest = sha256(f"{record.board} {mines}".encode())
    playback = yield from Playback.building(record)
    for _, digs in batches((yield from finding_digs(playback))):
        yield 1
        # Some formats keep only hundredths of a second.
        digest.update("".join(f" {dig.cell}@{dig.at_ms // 10}" for dig in digs).encode())
    return digest.hexdigest()[:24]
