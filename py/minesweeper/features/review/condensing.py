"""The shortening of a history that would be slow to save and to resume."""

from dataclasses import replace

from minesweeper.jobs import Job, batches
from minesweeper.records.record import Act, Entry, Record, apply, playing
from minesweeper.rules import Face

_SPARE_ENTRIES = 5_000


def condensing(record: Record) -> Job[Record]:
    """Return a record of the same position, with no more entries than its board has use for."""
    grid = record.board.grid
    if len(record.entries) <= grid.area + _SPARE_ENTRIES:
        return record
    position = (yield from playing(record)).position
    closed = {*position.showing(Face.HIDDEN), *position.showing(Face.FLAG)}
    # A flag once stopped a flood here, and must do so again.
    dams = {cell for blank in position.showing(Face.BLANK) for cell in grid.neighbours(blank)}
    flags = set(position.showing(Face.FLAG))
    wanted = [(Act.FLAG, cell) for cell in sorted(flags | (dams & closed))]
    wanted += [(Act.OPEN, cell) for cell in range(grid.area) if cell not in closed]
    wanted += [(Act.FLAG, cell) for cell in sorted((dams & closed) - flags)]
    wanted += [(Act.QUESTION, cell) for cell in sorted(position.questions)]
    short, game = replace(record, entries=[]), record.new_game()
    for done, batch in batches(wanted):
        yield done
        for act, cell in batch:
            if not game.face(cell).is_open:
                short.entries.append(Entry(record.clock_ms, act, cell))
                apply(short.entries[-1], game)
    return short
