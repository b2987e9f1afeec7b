"""What one cell looks like: its ground, its relief, and any mark on it."""

import struct
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import compress, count
from operator import itemgetter, lt
from typing import NamedTuple, TypeAlias

from minesweeper.pictures.lattice import Ruler
from minesweeper.pictures.pixels import Pixels
from minesweeper.pictures.shapes import Shape, surprises

Colour: TypeAlias = tuple[int, ...]
_Sampler: TypeAlias = Callable[[bytes], tuple[int, ...]]

MARK_COLUMNS, MARK_ROWS = 10, 12
_LEAST_CONTRAST = 10
_ROUGH = 40


class Sight(NamedTuple):
    ground: Colour
    relief: int
    """The amount by which a bevel's top and left are brighter than its bottom and right."""
    roughness: int
    """The distance by which the ground strays from its colour."""
    ink: Colour = ()
    mark: bytes = b""
    """The ink in each part of the mark's box, and then its size, place and contrast."""

    @property
    def is_neat(self) -> bool:
        """Tell whether the cell has a mark of a fair size, amid smooth ground."""
        _, height, x, y = self.mark[-6:-2] or bytes(4)
        return 15 <= height <= 47 and abs(x - 31) < 8 and abs(y - 31) < 8 and self.roughness < 12


def is_faint(mark: bytes) -> bool:
    return bool(mark) and mark[-2] < 2 * _LEAST_CONTRAST


def difference(first: Colour, second: Colour) -> int:
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


class CellReader:
    """A reader of a lattice's cells. Each is sampled to a square, and a mask is an integer."""

    def __init__(self, pixels: Pixels, across: Ruler, down: Ruler) -> None:
        self._pixels, self._rulers = pixels, (across, down)
        self._words = memoryview(pixels.rgba).cast("I")
        pitch = round(max(across.pitch, down.pitch))
        self._side = side = max(16, min(pitch, 24 + pitch // 4, 48))
        xs, ys = (
            [int((n + 0.5) * each.pitch / side) for n in range(side)] for each in self._rulers
        )
        self._room = pixels.width - xs[-1] - 1, pixels.height - ys[-1] - 1
        self._sample = itemgetter(*[y * pixels.width + x for y in ys for x in xs])
        self._pack = struct.Struct(f"{side * side}I").pack
        self._top_bits = int.from_bytes(b"\x80" * side * side)
        self.see = cache(self._see)
        self._study = lru_cache(maxsize=512)(self._study_patch)

        inset = round(0.15 * side)
        ring = self._square(inset) & ~self._square(inset + max(2, side // 12))
        self._ring = self._sampler(ring)
        self._inside = self._sampler(self._square(inset + 1))
        margin = round(0.09 * side)
        self._outer_ring = self._sampler(self._square(margin) & ~self._square(margin + 1))
        self._window, self._heart = self._square(round(0.1 * side)), self._square(side * 3 // 10)
        self._in_heart = itemgetter(*self._places(self._square(side // 4)))
        self._rows = [((1 << side) - 1) << y * side for y in range(side)]
        self._columns = [sum(1 << y * side + x for y in range(side)) for x in range(side)]
        outer = [*range(round(0.2 * side)), *range(side - round(0.2 * side), side)]
        lines = [each[n] & self._square(1) for each in (self._rows, self._columns) for n in outer]
        self._outer_lines = [(line, 0.84 * line.bit_count()) for line in lines if line]

    def _see(self, column: int, row: int) -> Sight:
        x, y = (
            min(max(0, round(ruler.at(cell) - 0.15)), room)
            for ruler, cell, room in zip(self._rulers, (column, row), self._room, strict=True)
        )
        return self._study(self._pack(*self._sample(self._words[y * self._pixels.width + x :])))

    def _study_patch(self, patch: bytes) -> Sight:
        planes = patch[0::4], patch[1::4], patch[2::4]
        # The ground is sought just inside a bevel, or further out if a large mark fills that ring.
        ground = tuple(quantile(self._ring(plane)) for plane in planes)
        strays = self._strays(planes, ground)
        sight = self._sight(planes, ground, strays, quantile(self._ring(strays), 0.6))
        if not sight.mark:
            return sight
        outer = tuple(quantile(self._outer_ring(plane)) for plane in planes)
        if difference(outer, ground) <= 12:
            return sight
        from_outer = self._strays(planes, outer)
        roughness = quantile(self._outer_ring(from_outer), 0.6)
        nearer = list(map(lt, self._inside(from_outer), self._inside(strays)))
        if roughness > _ROUGH or sum(nearer) < 0.08 * len(nearer):
            return sight
        other = self._sight(planes, outer, from_outer, roughness)
        if sight.roughness > _ROUGH and sum(nearer) > 0.25 * len(nearer):
            return other
        as_number = min(surprises(other.mark)[Shape.ONE : Shape.EIGHT + 1])
        as_any_face = min(surprises(sight.mark)[: Shape.OTHER])
        return other if as_number < min(1.5, 0.02 + as_any_face) else sight

    def _sight(
        self, planes: tuple[bytes, ...], ground: Colour, strays: bytes, roughness: int
    ) -> Sight:
        bare = Sight(ground, self._relief(planes[1], ground[1]), roughness)
        contrast = quantile(self._in_heart(strays), 0.97)
        if contrast < _LEAST_CONTRAST:
            return bare
        inked = self._mark_among(int(strays.translate(_at_least(contrast * 2 // 5))[::-1], 2))
        if inked.bit_count() < self._side // 3:
            return bare
        darkest = int(strays.translate(_at_least(contrast * 3 // 4))[::-1], 2) & inked or inked
        places = self._places(darkest)[:: 1 + darkest.bit_count() // 32]
        ink = tuple(sum(map(plane.__getitem__, places)) // len(places) for plane in planes)
        extras = bytes([min(63, contrast), min(63, 126 * bare.roughness // contrast)])
        shape = self._shape(strays.translate(_shades(contrast)), inked)
        return bare._replace(ink=ink, mark=shape + extras)

    def _relief(self, green: bytes, level: int) -> int:
        """Return the height of the cell's own bevel. A neighbour's is dark where this is light."""
        side = self._side
        rim, places = round(0.16 * side), (side * 2 // 5, side * 3 // 5)
        lines = [green[at::side] for at in places] + [green[at * side :][:side] for at in places]
        least = min([min(max(line[:rim]) - level, level - min(line[-rim:])) for line in lines])
        return 2 * max(0, least)

    def _strays(self, planes: tuple[bytes, ...], ground: Colour) -> bytes:
        """Return how far each pixel is from the ground, half by brightness and half by colour."""
        # JPEG keeps brightness sharp, but red is hardly brighter than dark grey.
        brightness = most = 0
        for plane, level, share in zip(planes, ground, (8, 4, 8), strict=True):
            brightness += int.from_bytes(plane.translate(_distances(level, share)))
            half = int.from_bytes(plane.translate(_distances(level, 2)))
            stays = ((most | self._top_bits) - half) & self._top_bits
            most = half ^ (half ^ most) & (stays - (stays >> 7))
        return (brightness + most).to_bytes(len(planes[0]))

    def _mark_among(self, inked: int) -> int:
        """Return the ink that is joined to the cell's middle, without bevels and borders."""
        for line in [line for line, full in self._outer_lines if (inked & line).bit_count() > full]:
            inked &= ~line
        inked &= self._window
        mark, last = inked & self._heart, 0
        while mark != last:
            wider = mark | mark << 1 | mark >> 1
            mark, last = (wider | wider << self._side | wider >> self._side) & inked, mark
        return mark

    def _shape(self, shades: bytes, mark: int) -> bytes:
        side = self._side
        top, bottom = ((mark & -mark).bit_length() - 1) // side, (mark.bit_length() - 1) // side + 1
        columns = [x for x, column in enumerate(self._columns) if mark & column]
        left, right = columns[0], columns[-1] + 1
        quarters = _box_samplers(side, left, top, right, bottom)
        total = sum(int.from_bytes(bytes(quarter(shades))) for quarter in quarters)
        box = right - left, bottom - top, (left + right) / 2, (top + bottom) / 2
        return total.to_bytes(MARK_COLUMNS * MARK_ROWS) + bytes(int(63 * n / side) for n in box)

    def _sampler(self, mask: int) -> _Sampler:
        """Return a sampler of a hundred or so places, spread over the mask."""
        places = self._places(mask)
        return itemgetter(*places[:: 1 + len(places) // 128 | 1])

    def _square(self, inset: int) -> int:
        inner = range(inset, self._side - inset)
        return sum(((1 << len(inner)) - 1) << y * self._side + inset for y in inner)

    @staticmethod
    def _places(mask: int) -> list[int]:
        return list(compress(count(), f"{mask:b}"[::-1].encode().replace(b"0", b"\0")))


@lru_cache(maxsize=256)
def _box_samplers(side: int, left: int, top: int, right: int, bottom: int) -> list[_Sampler]:
    """Return four samplers of a box's parts. A narrow box is widened, so that a 1 stays thin."""
    width = max(right - left, (bottom - top) / 2)
    start = (left + right - width) / 2
    samplers: list[_Sampler] = []
    for dx, dy in ((0.125, 0.375), (0.625, 0.125), (0.375, 0.875), (0.875, 0.625)):
        xs = [int(start + (x + dx) * width / MARK_COLUMNS) for x in range(MARK_COLUMNS)]
        ys = [int(top + (y + dy) * (bottom - top) / MARK_ROWS) for y in range(MARK_ROWS)]
        samplers.append(itemgetter(*[y * side + x for y in ys for x in xs]))
    return samplers


def quantile(values: Sequence[int], share: float = 0.5) -> int:
    return sorted(values)[int(share * len(values))]


@cache
def _distances(level: int, share: int) -> bytes:
    return bytes(abs(value - level) // share for value in range(256))


@cache
def _at_least(least: int) -> bytes:
    return b"0" * least + b"1" * (256 - least)


@cache
def _shades(contrast: int) -> bytes:
    """Return a table of shades from 0 to 15, so that four add up to no more than 63."""
    return bytes(min(15, 16 * value // contrast) for value in range(256))
