"""A puzzle as a short code, and in a link's fragment."""

import base64
import re
import zlib

from minesweeper.jobs import Job
from minesweeper.puzzles.puzzle import DEPTHS, Puzzle, check_sides
from minesweeper.records import Cause, NewerVersionError, UnreadableError, check_size
from minesweeper.records.bitmap import bitmap_size, cells_in, to_bitmap
from minesweeper.rules import Layout, Shape
from minesweeper.rules.shapes import GRIDS
from minesweeper.solver.depth import rounds_from

PREFIX = "#puzzle="
_VERSION = 1
_SHAPES = (Shape.SQUARE, Shape.HEX, Shape.WRAP, Shape.KNIGHT)
_HEAD_BYTES = _CHECK_BYTES = 4
_PAST_THE_CODE = re.compile(r"[^\w-].*", re.ASCII | re.DOTALL)


def puzzle_link(puzzle: Puzzle) -> str:
    return PREFIX + puzzle_code(puzzle)


def puzzle_code(puzzle: Puzzle) -> str:
    """Return the part of the puzzle's link after the `=`. No other puzzle has the same."""
    grid = puzzle.grid
    data = bytes([_VERSION, _SHAPES.index(grid.shape), grid.width, grid.height])
    for cells in (puzzle.layout.mines, puzzle.given, puzzle.silent):
        data += to_bitmap(Layout(grid, cells))
    return base64.urlsafe_b64encode(data + _check(data)).rstrip(b"=").decode()


def reading_puzzle(text: str) -> Job[Puzzle]:
    """Return the puzzle of a link or a code, with its depth measured, or raise `UnreadableError`.

    Mail may have wrapped the link's lines, and words may follow it.
    """
    check_size(len(text))
    puzzle = from_code("".join(text.split(PREFIX, 1)[-1].split()), depth=0)
    rounds = yield from rounds_from(puzzle.layout, puzzle.given, puzzle.silent)
    if rounds.needs_guess:
        raise UnreadableError(Cause.PUZZLE_NEEDS_GUESS)
    if not rounds.is_exact or rounds.depth > DEPTHS[-1]:
        raise UnreadableError(Cause.PUZZLE_TOO_HARD)
    return Puzzle(puzzle.layout, puzzle.given, puzzle.silent, rounds.depth)


def from_code(code: str, depth: int) -> Puzzle:
    """Return the puzzle that `code` begins with, taking `depth` on trust."""
    digits = _PAST_THE_CODE.sub("", code)
    digits = digits[:-1] if len(digits) % 4 == 1 else digits  # A lone digit holds no byte.
    data = base64.urlsafe_b64decode(digits + "==")
    if data[:1] > bytes([_VERSION]) and _is_whole(data, len(data) - _CHECK_BYTES):
        raise NewerVersionError
    if len(data) < _HEAD_BYTES or data[0] != _VERSION or data[1] >= len(_SHAPES):
        raise UnreadableError(Cause.LINK_DAMAGED)
    grid = GRIDS[_SHAPES[data[1]]](data[2], data[3])
    size = bitmap_size(grid)
    end = _HEAD_BYTES + 3 * size
    if not _is_whole(data, end):
        raise UnreadableError(Cause.LINK_DAMAGED)
    check_sides(grid)
    mines, given, silent = (
        frozenset(cells_in(grid, data[start : start + size]))
        for start in range(_HEAD_BYTES, end, size)
    )
    puzzle = Puzzle(Layout(grid, mines), given, silent, depth)
    if mines & (given | silent) or not (mines and puzzle.to_open):
        raise UnreadableError(Cause.LINK_DAMAGED)
    return puzzle


def _is_whole(data: bytes, end: int) -> bool:
    return data[end : end + _CHECK_BYTES] == _check(data[:end])


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECK_BYTES)
