"""A puzzle, and what a player sees of it."""

from collections.abc import Iterable
from dataclasses import dataclass

from minesweeper.records import Cause, UnreadableError
from minesweeper.rules import SIDES, Board, Cell, Face, Grid, Layout, Position
from minesweeper.rules.board import shaped_board

PUZZLE_SIDES = range(SIDES[0], 13)
DEPTHS = range(1, 6)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A layout that steps of `depth` clues can finish from the open cells `given`, and no fewer."""

    layout: Layout
    given: frozenset[Cell]
    silent: frozenset[Cell]
    """The safe cells that show no number, whether they are given or opened later."""
    depth: int

    @property
    def grid(self) -> Grid:
        return self.layout.grid

    @property
    def board(self) -> Board:
        grid, mines = self.grid, len(self.layout.mines)
        return Board(grid.width, grid.height, mines, is_checked=False, shape=grid.shape)

    @property
    def to_open(self) -> frozenset[Cell]:
        """Return the safe cells that are not given. Opening them all solves the puzzle."""
        return frozenset(range(self.grid.area)) - self.layout.mines - self.given

    def position(self, opened: Iterable[Cell] = (), flags: Iterable[Cell] = ()) -> Position:
        """Return what shows once the safe cells `opened` are open too. A zero floods nothing."""
        numbers, faces = self.layout.numbers(), bytearray([Face.HIDDEN]) * self.grid.area
        for cell in flags:
            self.grid.check(cell)
            faces[cell] = Face.FLAG
        for cell in self.given.union(opened):
            self.grid.check(cell)
            if cell in self.layout.mines:
                raise ValueError(f"cell {cell} is a mine, and a puzzle never opens one")
            faces[cell] = Face.SILENT if cell in self.silent else numbers[cell]
        return Position(self.grid, len(self.layout.mines), bytes(faces), is_puzzle=True)


def puzzle_board(text: str, shape: str | None) -> Board:
    """Read a board as `shaped_board` does, but hold its sides to a puzzle's limits."""
    check_sides(Board.parse(text, is_checked=False))
    return shaped_board(text, shape)


def check_sides(grid: Grid | Board) -> None:
    """Raise `UnreadableError` if the grid is too small or too large for a puzzle."""
    if grid.width not in PUZZLE_SIDES or grid.height not in PUZZLE_SIDES:
        raise UnreadableError(Cause.PUZZLE_SIZE, least=PUZZLE_SIDES[0], most=PUZZLE_SIDES[-1])
