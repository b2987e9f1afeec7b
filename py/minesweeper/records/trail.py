"""The pointer's path through a game, and the text that a record keeps it as."""

import base64
import json
import zlib
from array import array
from itertools import accumulate, pairwise
from math import hypot
from operator import sub

from minesweeper.jobs import Job
from minesweeper.records.record import Record
from minesweeper.rules import Board

MAX_POINTS = 20_000
CELL_SIZES = range(5, 161)
"""The cell sizes at which the largest board still fits a replay file's 16 bits."""
_OWN_CELL_SIZE = 32
_STANDARD_CELL_SIZE = 16
_POINTS_A_PIECE = 500
_LONGEST_PIECE = 16_000  # Unpacked, in bytes.
_LATEST_MS = 2**31 - 1


class Trail:
    """The pointer's places, in `cell_size` parts of a cell, at times on the game's clock."""

    def __init__(self, cell_size: int = _OWN_CELL_SIZE) -> None:
        self.cell_size = cell_size if cell_size in CELL_SIZES else _OWN_CELL_SIZE
        self.times: list[int] = []
        self.xs: list[int] = []
        self.ys: list[int] = []
        self._pieces: list[str] = []
        """The full pieces, packed as they fill, so that the end of a game has little to do."""
        self._last = -1, -1
        self._stride, self._offered = 1, 0

    def add(self, at_ms: int, x: int, y: int) -> None:
        """Add a point. A full trail keeps every second point, of those it has and those to come."""
        if (x, y) == self._last or at_ms > _LATEST_MS:
            return
        self._last, times = (x, y), self.times
        self._offered += 1
        if self._offered % self._stride:
            return
        if len(times) == MAX_POINTS:
            del times[1::2], self.xs[1::2], self.ys[1::2], self._pieces[:]
            self._stride *= 2
        times.append(at_ms if not times or at_ms > times[-1] else times[-1])
        self.xs.append(x)
        self.ys.append(y)
        if len(times) % _POINTS_A_PIECE == 0:
            self._pack_full_pieces()

    def restore(self, piece: str, board: Board) -> None:
        """Add the points of a stored piece. Raise `ValueError` if they cannot come next."""
        data = base64.b64decode(piece, validate=True)
        columns = json.loads(zlib.decompressobj().decompress(data, _LONGEST_PIECE))
        times, xs, ys = (array("i", accumulate(changes)) for changes in columns)
        if not (
            0 < len(times) == len(xs) == len(ys) <= _POINTS_A_PIECE
            and all(early <= late for early, late in pairwise([*(self.times[-1:] or [0]), *times]))
            and 0 <= min(xs) <= max(xs) < board.width * self.cell_size
            and 0 <= min(ys) <= max(ys) < board.height * self.cell_size
        ):
            raise ValueError
        if len(times) == _POINTS_A_PIECE and len(self.times) == len(self._pieces) * len(times):
            self._pieces.append(piece)  # So as not to pack it again.
        self.times += times
        self.xs += xs
        self.ys += ys

    def text(self) -> str:
        """Return the trail as a record keeps it, which is empty if the pointer was never seen."""
        self._pack_full_pieces()
        packed = len(self._pieces) * _POINTS_A_PIECE
        rest = [self._piece(packed)] if packed < len(self.times) else []
        return " ".join([str(self.cell_size), *self._pieces, *rest]) if self.times else ""

    def distances(self) -> list[float]:
        """Return the way travelled up to each point, in the pixels of 16-pixel cells."""
        scale = _STANDARD_CELL_SIZE / self.cell_size
        legs = map(hypot, _changes(self.xs), _changes(self.ys))
        return [scale * way for way in accumulate(legs, initial=0.0)] if self.times else []

    def _pack_full_pieces(self) -> None:
        for number in range(len(self._pieces), len(self.times) // _POINTS_A_PIECE):
            self._pieces.append(self._piece(number * _POINTS_A_PIECE))

    def _piece(self, first: int) -> str:
        columns = (each[first : first + _POINTS_A_PIECE] for each in (self.times, self.xs, self.ys))
        text = json.dumps([_changes([0, *each]) for each in columns], separators=(",", ":"))
        return base64.b64encode(zlib.compress(text.encode(), 4)).decode()


def reading_trail(record: Record) -> Job[Trail]:
    """Return the record's trail. It is empty if the path is missing or damaged."""
    size, *pieces = record.path.split(" ", MAX_POINTS // _POINTS_A_PIECE)
    if not pieces or size not in map(str, CELL_SIZES):
        return Trail()
    trail = Trail(int(size))
    for piece in pieces:
        yield None
        try:
            trail.restore(piece, record.board)
        except (ValueError, TypeError, OverflowError, RecursionError, zlib.error):
            return Trail()
    return trail


def _changes(values: list[int]) -> list[int]:
    return list(map(sub, values[1:], values))
