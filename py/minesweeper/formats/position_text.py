"""Reads a text that shows a grid: `.mine` text, Metasweeper's, or whatever someone typed."""

from functools import partial

from minesweeper.formats import metasweeper
from minesweeper.formats.crop_text import reading_with_cuts
from minesweeper.formats.posted.grids import reading_grid
from minesweeper.formats.posted.reading import PositionTextError, Reading
from minesweeper.jobs import Job
from minesweeper.records.crop import with_count
from minesweeper.records.errors import Cause
from minesweeper.records.record import Origin, Record, playing
from minesweeper.rules.position import Face, Position

MAX_BYTES = 1_000_000


def reading_text(text: str, mines: int | None = None) -> Job[Reading]:
    """`mines` stands in for a header's count, and must agree with one that is there."""
    if len(text) > MAX_BYTES:
        raise PositionTextError(Cause.TOO_LARGE, megabytes=MAX_BYTES // 1_000_000)
    if metasweeper.SECTION.search(text):
        return Reading((yield from metasweeper.reading_board_text(text)))
    return (yield from reading_with_cuts(text, partial(reading_grid, mines=mines)))


def as_position(content: Record | Position, mines: int | None = None) -> Job[Position]:
    """A replay as its last move leaves it, and a whole board with all its mines flagged."""
    if isinstance(content, Position):
        position = content
    elif content.origin is Origin.IMPORTED or not content.layout:
        position = (yield from playing(content)).position.as_played()
    else:
        faces = content.layout.numbers()
        for mine in content.layout.mines:
            faces[mine] = Face.FLAG
        position = Position(content.layout.grid, len(content.layout.mines), bytes(faces))
    if mines is None or position.mines == mines:
        return position
    if position.mines is not None:
        raise PositionTextError(Cause.OTHER_MINE_COUNT, stated=position.mines, given=mines)
    return with_count(position, mines)
