"""From pixels to a reading: finds lattices, reads the likeliest, and judges what it read."""

from typing import NamedTuple

from minesweeper.jobs import Job, part
from minesweeper.pictures.cuts import meanings_and_cut
from minesweeper.pictures.edges import find_edges
from minesweeper.pictures.extent import Extent, Surveyor
from minesweeper.pictures.frames import framed_sides
from minesweeper.pictures.guesses import NUMBERS
from minesweeper.pictures.lattice import Hunch, Ruler, find_hunches, fit_ruler, locate
from minesweeper.pictures.looks import SAME_TILE, Look, sort_by_look
from minesweeper.pictures.meanings import Meanings
from minesweeper.pictures.pixels import Pixels
from minesweeper.pictures.reading import PictureReading
from minesweeper.pictures.referee import BROKEN_NUMBER, Referee
from minesweeper.pictures.shapes import Shape
from minesweeper.pictures.sights import CellReader, difference
from minesweeper.records.crop import Side, cells_along
from minesweeper.records.errors import Cause, UnreadableError, checked_grid
from minesweeper.rules import Cell, Face, Grid

_LEAST_PIXELS, _LEAST_CELLS = 32, 12
_HUNCHES_TRIED = 10
_MOST_LOOKS = 300
_SMALL_AREA = 49
"""The area below which a lattice can be found in any busy picture."""


class _Lattice(NamedTuple):
    rulers: list[Ruler]
    extent: Extent
    cells: CellReader
    pixels: Pixels

    @property
    def box(self) -> tuple[int, int, int, int]:
        xs, ys = (r.pixels(cells) for r, cells in zip(self.rulers, self.extent[:2], strict=True))
        return xs.start, ys.start, min(xs.stop, self.pixels.width), min(ys.stop, self.pixels.height)


class _Attempt(NamedTuple):
    merit: float
    """Roughly the number of cells that were read well, less those that were not."""
    is_clean: bool
    reading: PictureReading


def read_picture(pixels: Pixels) -> Job[PictureReading]:
    """Return the likeliest reading of a picture, or raise `UnreadableError` if it has no board."""
    hunches = yield from part(_hunches(pixels), 0, 0.4)
    attempts: list[_Attempt] = []
    tried = set()
    for hunch in hunches[:_HUNCHES_TRIED]:
        clean = [attempt.reading for attempt in attempts if attempt.is_clean]
        if clean and hunch.strength < hunches[0].strength / 3:
            break
        point, region = yield from locate(hunch)
        if any(not each.cut and _is_within(point, each.box) for each in clean):
            continue
        # Where open cells have no outline, the densest place may have only digits to fit to.
        everywhere = [range(pixels.width), range(pixels.height)]
        lattices = yield from _fit(pixels, hunch, point, region)
        for lattice in lattices or (yield from _fit(pixels, hunch, point, everywhere)):
            key = lattice.extent.grid, *[round(3 * end / hunch.pitches[0]) for end in lattice.box]
            to_beat = max([each.reading.grid.area for each in attempts if each.is_clean], default=0)
            if key not in tried and lattice.extent.grid.area > to_beat:
                tried.add(key)
                attempts += yield from part(_read(lattice), 0.4, 1)
    if not attempts:
        raise UnreadableError(Cause.NO_BOARD_IN_PICTURE)
    return max(attempts, key=lambda attempt: attempt.merit).reading


def _is_within(point: list[float], box: tuple[int, int, int, int]) -> bool:
    return box[0] < point[0] < box[2] and box[1] < point[1] < box[3]


def _hunches(pixels: Pixels) -> Job[list[Hunch]]:
    if min(pixels.width, pixels.height) < _LEAST_PIXELS:
        return []
    across = yield from part(find_edges(pixels.scans[0]), 0, 0.5)
    down = yield from part(find_edges(pixels.scans[1]), 0.5, 1)
    hunches = []
    for edges in zip(across, down, strict=True):
        hunches += yield from find_hunches(*edges)
    return sorted(hunches, key=lambda hunch: -hunch.strength)


def _fit(
    pixels: Pixels, hunch: Hunch, point: list[float], region: list[range]
) -> Job[list[_Lattice]]:
    pitches: list[float] = list(hunch.pitches)
    # A first fit finds the whole board, and a second to that, without its frame, is more exact.
    for _ in range(2):
        rulers = []
        for axis, scan in enumerate(pixels.scans):
            spans = region[axis], region[1 - axis]
            rulers.append((yield from fit_ruler(scan, hunch.edges[axis], pitches[axis], *spans)))
        reader = CellReader(pixels, *rulers)
        extents = yield from Surveyor(pixels, rulers, reader).survey(point)
        extents = [each for each in extents if len(each.columns) * len(each.rows) >= _LEAST_CELLS]
        if not extents:
            break
        pitches = [ruler.pitch for ruler in rulers]
        region = [
            range(round(ruler.at(cells.start + 0.5)), round(ruler.at(cells.stop - 0.5)))
            for ruler, cells in zip(rulers, extents[0][:2], strict=True)
        ]
    return [_Lattice(rulers, extent, reader, pixels) for extent in extents]


def _read(lattice: _Lattice) -> Job[list[_Attempt]]:
    """Return the attempt to read a lattice, or nothing if it is no Minesweeper board."""
    extent, grid = lattice.extent, lattice.extent.grid
    sights = []
    for row in extent.rows:
        for column in extent.columns:
            sights.append(lattice.cells.see(column, row))
            yield 0.5 * len(sights) / grid.area
    looks = yield from part(sort_by_look(sights, _MOST_LOOKS), 0.5, 0.8)
    if not looks or not _could_be_a_board(looks, lattice):
        return []
    checked_grid(grid.width, grid.height)
    framed = yield from framed_sides(lattice.pixels, lattice.rulers, [extent.columns, extent.rows])
    unframed = frozenset(Side) - framed | extent.cut
    cut, meanings = yield from meanings_and_cut(looks, extent, unframed)
    referee = Referee(looks, grid, cut | unframed)
    suspects = (yield from referee.judge(meanings.faces)).suspects
    clashes = yield from referee.clashes(meanings.faces)
    doubtful = {cell for look in meanings.doubtful for cell in look.cells} | suspects | clashes
    if clashes and not (yield from Referee(looks, grid, frozenset(Side)).clashes(meanings.faces)):
        # A border round a crop passes for a frame. The doubts stay, as it may be a misreading.
        cut = frozenset(Side)
    faces, kinds = _for_each_cell(looks, meanings, grid)
    numbers = sum(face in NUMBERS for face in faces)
    if meanings.cost > BROKEN_NUMBER * (1 + numbers / 4) or max(faces) < Face.HIDDEN:
        return []
    if unmasked := _hidden_like_open(looks, meanings):
        if doubtful and len(unmasked) > 0.7 * faces.count(Face.HIDDEN):
            return []
        if _skips_every_other_row(grid, faces):
            return []
        doubtful |= unmasked
    if meanings.cost > BROKEN_NUMBER * (2 + numbers / 20):
        doubtful = set(range(grid.area))
    if grid.area < _SMALL_AREA and len(doubtful) > (grid.area / 2 if numbers else 0):
        return []
    covered = _plainly_covered(looks, meanings)
    reading = PictureReading(
        grid, faces, lattice.box, kinds, frozenset(doubtful), covered, cut, unframed - cut
    )
    # Any squared paper passes for a board that is not yet opened, so numbers count for more.
    merit = (grid.area - len(doubtful) / 2) * (1 if numbers else 0.1) - 3 * meanings.cost
    return [_Attempt(merit, bool(numbers) and not suspects and not clashes, reading)]


def _skips_every_other_row(grid: Grid, faces: bytes) -> bool:
    """Tell whether the numbers lie as when tall cells, such as a terminal's, are cut in two."""
    inner = set(range(grid.area)) - cells_along(grid, Side)
    rows = {cell // grid.width for cell in inner if faces[cell] in NUMBERS}
    return len(rows) >= 2 and len({row % 2 for row in rows}) == 1


def _plainly_covered(looks: list[Look], meanings: Meanings) -> frozenset[Cell]:
    """Return the closed cells on the commonest closed tile, unless an open cell may have it."""
    closed = [look for look, face in zip(looks, meanings.faces, strict=True) if face > Face.EIGHT]
    alike = [look for look in looks if look.tile_distance(closed[0]) < SAME_TILE]
    may_be_blank = closed[0].is_plain and closed[0] in meanings.doubtful
    if may_be_blank or not set(alike) <= set(closed):
        return frozenset()
    return frozenset(cell for look in alike for cell in look.cells)


def _hidden_like_open(looks: list[Look], meanings: Meanings) -> set[Cell]:
    """Return the cells read as hidden whose tile is the one under the numbers, as in a sudoku."""
    faces = dict(zip(looks, meanings.faces, strict=True))
    numbers = [look for look in looks if faces[look] in NUMBERS][:3]
    hidden = [look for look in looks if look.is_plain and faces[look] == Face.HIDDEN]
    alike = [look for look in hidden for number in numbers if look.tile_distance(number) < 7]
    return {cell for look in alike for cell in look.cells}


def _could_be_a_board(looks: list[Look], lattice: _Lattice) -> bool:
    area = lattice.extent.grid.area
    odd = sum(len(look.cells) for look in looks if look.shape is Shape.OTHER)
    rough = sum(len(look.cells) for look in looks if look.is_plain and look.sight.roughness > 40)
    if odd + rough > area / 3 or len(looks) > 12 + area / 2:
        return False
    if any(look.shape in NUMBERS for look in looks):
        return True
    alike = sum(len(look.cells) for look in looks if look.tile_distance(looks[0]) < 20)
    is_tiled = lattice.extent.ruled > 0.9 and alike > 0.9 * area
    return is_tiled and area >= 25 and len(lattice.extent.cut) < 3


def _for_each_cell(
    looks: list[Look], meanings: Meanings, grid: Grid
) -> tuple[bytes, tuple[int, ...]]:
    """Return each cell's face and look, joining looks that only noise or a chequer had parted."""
    faces, kinds = bytearray(grid.area), [0] * grid.area
    leaders: dict[tuple[int, Shape, bool], list[Look]] = {}
    for look, face in zip(looks, meanings.faces, strict=True):
        kin = leaders.setdefault((face, look.shape, look in meanings.doubtful), [])
        kin.append(look)
        leader = next(each for each in kin if difference(each.sight.ground, look.sight.ground) < 20)
        for cell in look.cells:
            faces[cell], kinds[cell] = face, leader.cells[0]
    return bytes(faces), tuple(kinds)
