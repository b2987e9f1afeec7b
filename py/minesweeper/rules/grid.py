"""The geometry of a board, and the one owner of which cells touch."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import chain, product
from math import dist
from typing import ClassVar, TypeAlias, TypeVar

from minesweeper.rules import squares
from minesweeper.rules.bitboard import Bitboard, Steps
from minesweeper.rules.errors import OffBoardError, wrong_type

Cell: TypeAlias = int
"""A cell's index, counted along the rows from 0 at the top left."""
Value = TypeVar("Value")
_SMALL_AREA = 1000
"""Up to this many cells, a flood is quicker cell by cell than by rows."""


class Shape(StrEnum):
    """Which cells touch. The values are stored, and users type them."""

    SQUARE = "square"
    HEX = "hex"
    WRAP = "wrap"
    KNIGHT = "knight"


@dataclass(frozen=True, slots=True)
class Grid:
    """Rows of square cells, each of which touches the eight around it.

    A subclass makes another shape by overriding `beside` or `neighbours`, and all else follows.
    Touching must be mutual, and no cell may touch itself or more than eight others.
    Two cells or more from the edges, the pattern must repeat in every second row and column.
    """

    shape: ClassVar[Shape] = Shape.SQUARE
    width: int
    """The number of columns."""
    height: int
    """The number of rows."""

    @property
    def area(self) -> int:
        """The number of cells. They count along the rows, from 0 at the top left."""
        return self.width * self.height

    @property
    def centre(self) -> Cell:
        return self.cell((self.width - 1) // 2, (self.height - 1) // 2)

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def cell(self, x: int, y: int) -> Cell:
        """Return the cell in column `x` and row `y`, which count from 0."""
        if not self.contains(x, y):
            raise OffBoardError(f"({x}, {y}) is not on a {self.width}×{self.height} board")
        return y * self.width + x

    def xy(self, cell: Cell) -> tuple[int, int]:
        """Return the column and the row of `cell`."""
        if type(cell) is not int or not 0 <= cell < self.width * self.height:
            self.check(cell)
        return cell % self.width, cell // self.width

    def distance(self, first: Cell, second: Cell) -> float:
        return dist(self.xy(first), self.xy(second))

    def rows(self, values: list[Value]) -> list[list[Value]]:
        """Cut a list with a value for each cell into rows."""
        return [values[start : start + self.width] for start in range(0, self.area, self.width)]

    def check(self, cell: Cell) -> None:
        check_is_cell(cell)
        if not 0 <= cell < self.area:
            size, last = f"{self.width}×{self.height}", self.area - 1
            raise OffBoardError(f"cell {cell} is not on a {size} board, which has 0 to {last}")

    def beside(self, cell: Cell, dx: int, dy: int) -> Cell | None:
        """Return the cell that lies `dx` to the right and `dy` below, or None past an edge."""
        x, y = self.xy(cell)
        return self.cell(x + dx, y + dy) if self.contains(x + dx, y + dy) else None

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells that touch `cell`, in reading order."""
        if type(self) is Grid and type(cell) is int and 0 <= cell < self.width * self.height:
            return [cell + step for step in squares.steps(self.width, self.height)[cell]]
        around = {self.beside(cell, dx, dy) for dx, dy in product((-1, 0, 1), repeat=2)}
        return sorted(other for other in around if other is not None and other != cell)

    @property
    def steps(self) -> Steps:
        """Return the neighbours of every cell as a table of steps, for hot loops."""
        return squares.steps(self.width, self.height) if type(self) is Grid else self.bitboard.steps

    @property
    def bitboard(self) -> Bitboard:
        """Return the operations that work on all cells and their neighbours at once."""
        return _bitboard(self)

    def flood(
        self, blanks: list[Cell], faces: bytearray, numbers: bytearray, closed: bytes
    ) -> list[Cell]:
        """Open all around these open blanks, and around each blank so found. Return what opened.

        A cell opens only if its face is one of `closed`, and its face then becomes its number.
        """
        if type(self) is Grid and len(faces) > _SMALL_AREA:
            return squares.flood(self.width, blanks, faces, numbers, closed)
        steps, blanks, opened, can_open = self.steps, list(blanks), [], set(closed)
        for cell in blanks:
            for step in steps[cell]:
                if faces[other := cell + step] in can_open:
                    faces[other] = number = numbers[other]
                    opened.append(other)
                    if not number:
                        blanks.append(other)
        return opened


def check_is_cell(value: object) -> None:
    if not hasattr(value, "__index__"):  # NumPy's integers will do too.
        raise wrong_type("a cell, which is one integer such as grid.cell(x, y) gives", value)


@lru_cache(maxsize=8)  # Grids of different classes are never equal, so shapes stay apart.
def _bitboard(grid: Grid) -> Bitboard:
    if type(grid) is Grid:
        return squares.SquareBitboard(grid.width, grid.height)
    xs, ys = _stand_ins(grid.width), _stand_ins(grid.height)
    rows = {}
    for y in set(ys):
        cells = {x: grid.cell(x, y) for x in set(xs)}
        steps = {x: tuple(other - at for other in grid.neighbours(at)) for x, at in cells.items()}
        rows[y] = [steps[x] for x in xs]
    return Bitboard(tuple(chain.from_iterable(rows[y] for y in ys)))


def _stand_ins(length: int) -> list[int]:
    """Return, for each row or column, the first one whose cells have the same steps."""
    return [2 + n % 2 if 2 <= n < length - 2 else n for n in range(length)]
