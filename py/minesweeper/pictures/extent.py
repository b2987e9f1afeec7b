"""Finds which rows and columns of a lattice are the board, and whether it goes on past them."""

from functools import cache
from operator import sub
from typing import NamedTuple

from minesweeper.jobs import Job
from minesweeper.pictures.frames import SIDES
from minesweeper.pictures.lattice import Ruler
from minesweeper.pictures.pixels import Pixels
from minesweeper.pictures.shapes import Shape, likeliest
from minesweeper.pictures.sights import CellReader, Colour, difference, quantile
from minesweeper.records.crop import Side
from minesweeper.rules import Grid

_SEED = 3
_DEPTHS = (0.26, 0.42, 0.58, 0.74)
_LEAST_STEP = 3
_RULED = 0.7
"""The share of a strip's cells that must be divided from the next."""
_WELL_RULED = 0.88
_FAINT = 14
_MOST_BLANK_STRIPS = 8


class Extent(NamedTuple):
    columns: range
    rows: range
    cut: frozenset[Side]
    """The sides past which the board is seen to go on."""
    ruled: float
    """The share of the cells' sides that can be seen."""

    @property
    def grid(self) -> Grid:
        return Grid(len(self.columns), len(self.rows))


def _last_strip(box: list[range], axis: int, way: int) -> int:
    return box[1 - axis][-1 if way > 0 else 0]


def _widened(box: list[range], axis: int, way: int, count: int) -> list[range]:
    strips = box[1 - axis]
    wider = range(strips.start - count * (way < 0), strips.stop + count * (way > 0))
    return [wider, box[1]] if axis else [box[0], wider]


class Surveyor:
    """A finder of a board's extent. A *strip* is a row on axis 0, or a column on axis 1."""

    def __init__(self, pixels: Pixels, rulers: list[Ruler], cells: CellReader) -> None:
        self._scans, self._rulers, self._cells = pixels.scans, rulers, cells
        self._limits = [
            ruler.cells(scan.length) for ruler, scan in zip(rulers, self._scans, strict=True)
        ]
        self._line, self._step = cache(self._read_line), cache(self._measure_step)

    def survey(self, point: list[float]) -> Job[list[Extent]]:
        """Return where the board around `point` may end, the widest reading first."""
        # In some games an open cell has no outline, so the ruled cells may not be all.
        if min(map(len, self._limits)) < _SEED:
            return []
        box = []
        for ruler, at, limit in zip(self._rulers, point, self._limits, strict=True):
            first = round((at - ruler.origin) / ruler.pitch - _SEED / 2)
            first = min(max(first, limit.start), limit.stop - _SEED)
            box.append(range(first, first + _SEED))
        boxes = [(yield from self._grow_ruled(box))]
        boxes.append((yield from self._grow_loosely(boxes[-1], 1)))
        if (yield from self._ruled_share(boxes[-1])) < _WELL_RULED:
            boxes.append((yield from self._grow_loosely(boxes[-1], _MOST_BLANK_STRIPS)))
        extents = []
        for columns, rows in dict.fromkeys(map(tuple, reversed(boxes))):
            extents.append((yield from self._extent([columns, rows])))
        return extents

    def _grow_loosely(self, box: list[range], reach: int) -> Job[list[range]]:
        last = None
        while box != last:
            last, grounds = box, (yield from self._grounds(box))
            for axis, way in SIDES.values():
                while more := (yield from self._further(axis, box, way, grounds, reach)):
                    box = _widened(box, axis, way, more)
        return box

    def _extent(self, box: list[range]) -> Job[Extent]:
        ruled, cut = (yield from self._ruled_share(box)), set()
        for side, (axis, way) in SIDES.items():
            if self._is_half_covered(axis, box, way):
                box = _widened(box, axis, way, -1)
                cut.add(side)
            elif self._goes_on(axis, box, way, self._room(axis, box, way)):
                cut.add(side)
            yield None
        return Extent(box[0], box[1], frozenset(cut), ruled)

    def _grow_ruled(self, box: list[range]) -> Job[list[range]]:
        """Widen the box over ruled strips, the surest first, so that unsure ones are longest."""
        while True:
            choices = [(0.0, 0, 0, 0)]
            for axis, way in SIDES.values():
                strip = _last_strip(box, axis, way) + way
                if strip in self._limits[1 - axis]:
                    share = self._divided_share(axis, strip, box[axis])
                    choices.append((share, len(box[axis]), axis, way))
                yield None
            share, _, axis, way = max(choices)
            if share < _RULED:
                return box
            box = _widened(box, axis, way, 1)

    def _further(
        self, axis: int, box: list[range], way: int, grounds: set[Colour], reach: int
    ) -> Job[int]:
        """Return how many of the next strips belong to the board, by what is in them."""
        cells = box[axis]
        for count in range(1, 1 + reach):
            strip = _last_strip(box, axis, way) + way * count
            if strip not in self._limits[1 - axis]:
                break
            numbers = tiles = strange = 0
            for at in cells:
                sight = self._cells.see(*((at, strip), (strip, at))[axis])
                shape = likeliest(sight.mark)
                is_known = any(difference(sight.ground, each) <= 14 for each in grounds)
                is_tile = all(self._is_divided(axis, strip, side) for side in (at, at + 1))
                if Shape.ONE <= shape <= Shape.EIGHT and sight.is_neat:
                    numbers += 1
                elif shape <= Shape.EIGHT or shape is Shape.OTHER:
                    strange += 1
                else:
                    tiles += is_tile and is_known
                yield None
            if strange > (numbers + tiles) / 3:
                break
            if numbers or tiles:
                # Blanks are ringed by numbers, so only those can lie past a blank strip.
                return count if count == 1 or numbers > 1 else 0
            if count == 1 and self._is_last_of_lawn(axis, strip, box, way):
                return 1
        return 0

    def _is_last_of_lawn(self, axis: int, strip: int, box: list[range], way: int) -> bool:
        """Tell whether a strip is a lawn's last, with its chequer wiped out by compression."""
        cells = box[axis]
        inner, outer = (
            quantile([self._step(1 - axis, at, line + (way > 0)) for at in cells])
            for line in (strip - way, strip)
        )
        if not inner < _FAINT < outer:
            return False
        some = box[1 - axis][:: 1 + len(box[1 - axis]) // 8]
        usual = quantile([self._step(axis, each, at) for each in some for at in cells[1:]])
        return _LEAST_STEP <= usual < _FAINT

    def _grounds(self, box: list[range]) -> Job[set[Colour]]:
        grounds: set[Colour] = set()
        for row in [*box[1][:: 1 + len(box[1]) // 5], box[1][-1]]:
            for column in [*box[0][:: 1 + len(box[0]) // 5], box[0][-1]]:
                ground = self._cells.see(column, row).ground
                if all(difference(ground, other) > 4 for other in grounds):
                    grounds.add(ground)
            yield None
        return grounds

    def _room(self, axis: int, box: list[range], way: int) -> float:
        """Return the distance from the last strip to the end of the picture, in cells."""
        ruler, strips = self._rulers[1 - axis], box[1 - axis]
        if way < 0:
            return ruler.at(strips.start) / ruler.pitch
        return (self._scans[axis].count - ruler.at(strips.stop)) / ruler.pitch

    def _is_half_covered(self, axis: int, box: list[range], way: int) -> bool:
        """Tell whether the lines in the last strip stop short, as they do under a toolbar."""
        ruler, middle = self._rulers[1 - axis], _last_strip(box, axis, way) + 0.5
        counts = []
        for half in (-way, way):
            lines = [int(ruler.at(middle + half * depth)) for depth in (0.22, 0.26, 0.3)]
            steps = [self._step_across(axis, lines, at) for at in box[axis][1:]]
            counts.append(sum(step >= _LEAST_STEP for step in steps))
        inner, outer = counts
        return len(box[1 - axis]) > _SEED and inner >= max(2, len(box[axis]) / 3, 4 * outer)

    def _goes_on(self, axis: int, box: list[range], way: int, room: float) -> bool:
        """Tell whether the lines between the cells run on past the last strip."""
        ruler, strips, cells = self._rulers[1 - axis], box[1 - axis], box[axis]
        if room < 0.075 or room * ruler.pitch < 4.5:
            return False
        end = strips.stop if way > 0 else strips.start
        deepest = room - 1.5 / ruler.pitch
        past = [int(ruler.at(end + way * min(depth, deepest))) for depth in (0.16, 0.2, 0.24)]
        inside = [self._step(axis, _last_strip(box, axis, way), at) for at in cells[1:]]
        going = [
            self._step_across(axis, past, at) >= max(_LEAST_STEP, step / 5)
            for at, step in zip(cells[1:], inside, strict=True)
        ]
        divided = sum(step >= _LEAST_STEP for step in inside)
        return sum(going) >= max(2, 0.3 * len(going), 0.6 * divided)

    def _ruled_share(self, box: list[range]) -> Job[float]:
        shares = []
        for axis in (0, 1):
            for strip in box[1 - axis][:: 1 + len(box[1 - axis]) // 16]:
                shares.append(self._divided_share(axis, strip, box[axis]))
                yield None
        return sum(shares) / len(shares)

    def _divided_share(self, axis: int, strip: int, cells: range) -> float:
        return sum(self._is_divided(axis, strip, at) for at in cells[1:]) / (len(cells) - 1)

    def _is_divided(self, axis: int, strip: int, cell: int) -> bool:
        return self._step(axis, strip, cell) >= _LEAST_STEP

    def _measure_step(self, axis: int, strip: int, cell: int) -> int:
        """Return the height of the straight edge between a strip's cell and the one before."""
        lines = [int(self._rulers[1 - axis].at(strip + depth)) for depth in _DEPTHS]
        return self._step_across(axis, lines, cell)

    def _step_across(self, axis: int, lines: list[int], cell: int) -> int:
        ruler = self._rulers[axis]
        lag, reach = max(2, round(ruler.pitch / 24)), max(2.5, 0.15 * ruler.pitch)
        start, stop = max(0, round(ruler.at(cell) - reach)), round(ruler.at(cell) + reach) + 1
        pieces = [self._line(axis, index)[start:stop] for index in lines]
        best = 0
        for steps in zip(*[map(sub, piece[lag:], piece) for piece in pieces], strict=True):
            low, high = min(steps), max(steps)
            if high < 0:
                low, high = -high, -low
            if low > best and high <= 3 * low:
                best = low
        return best

    def _read_line(self, axis: int, index: int) -> bytes | bytearray:
        scan = self._scans[axis]
        return scan.line(min(max(index, 0), scan.count - 1))
