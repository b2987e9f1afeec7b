"""What is settled about a board, and the simple rules that settle more."""

from collections.abc import Iterable
from dataclasses import dataclass

from minesweeper.jobs import Job, batches
from minesweeper.rules import Cell, Face, Grid, Position
from minesweeper.rules.bitboard import Bitboard, pack
from minesweeper.solver.clues import Clue, telling_pairs

_CELLS_PER_SLICE = 200_000
_NUMBER = bytes(face if face <= Face.EIGHT else 0 for face in range(256))


@dataclass(slots=True)
class Facts:
    """The masks of what is settled. A cell in none of them is proven safe, but not open."""

    grid: Grid
    board: Bitboard
    total_mines: int | None
    numbers: int
    opened: int
    unknown: int
    mines: int = 0
    silent: int = 0
    """The open cells that show no number. They are not among `opened`."""

    @classmethod
    def seen_in(cls, position: Position) -> "Facts":
        """Return what a position shows. A flag proves nothing, so it counts as a hidden cell."""
        grid, board, opened = position.grid, position.grid.bitboard, position.open_mask()
        numbers = pack(position.faces.translate(_NUMBER))
        silent = board.mask(position.showing(Face.SILENT)) if Face.SILENT in position.faces else 0
        unknown = board.everywhere ^ (opened | silent)
        return cls(grid, board, position.mines, numbers, opened & ~silent, unknown, silent=silent)

    @property
    def safe(self) -> int:
        return self.board.everywhere ^ (self.opened | self.unknown | self.mines | self.silent)

    @property
    def mines_left(self) -> int:
        if self.total_mines is None:
            raise ValueError("the position has no mine count")
        return self.total_mines - self.mines.bit_count()

    def learn(self, safe: Iterable[Cell], mines: Iterable[Cell]) -> bool:
        """Take these cells as proven, and tell whether any of that was news."""
        return self._learn(self.board.mask(safe), self.board.mask(mines))

    def _learn(self, safe: int, mines: int) -> bool:
        news = self.unknown & (safe | mines)
        self.mines |= news & mines
        self.unknown ^= news
        return news != 0

    def read_numbers(self) -> bool:
        """Learn what each number proves alone, in one round. Tell whether that was anything."""
        board = self.board
        found = board.count_near(self.mines)
        satisfied = self.opened & board.equal(self.numbers, found)
        full = self.opened & board.equal(self.numbers, found + board.count_near(self.unknown))
        return self._learn(board.near(satisfied), board.near(full))

    def compare_numbers(self) -> Job[bool]:
        """Learn what each two numbers prove, in one round. Tell whether that was anything."""
        safe: set[Cell] = set()
        mines: set[Cell] = set()
        for first, second in (yield from telling_pairs((yield from self.clues()))):
            safe |= first.cells - second.cells
            mines |= second.cells - first.cells
        return self.learn(safe, mines)

    def settle(self) -> Job[None]:
        cells_read = 0
        while self.read_numbers():
            cells_read += self.board.area
            if cells_read > _CELLS_PER_SLICE:
                cells_read = 0
                yield None

    def clues(self) -> Job[list[Clue]]:
        """Return the numbers that touch an unknown cell, less their known mines."""
        board = self.board
        steps, unknown = board.steps, board.unpack(self.unknown)
        numbers, found = board.unpack(self.numbers), board.unpack(board.count_near(self.mines))
        clues: list[Clue] = []
        for done, batch in batches(board.cells(self.opened & board.near(self.unknown))):
            if done:
                yield None
            for at in batch:
                cells = frozenset([at + step for step in steps[at] if unknown[at + step]])
                clues.append(Clue(at, cells, numbers[at] - found[at]))
        return clues

    def broken_numbers(self) -> list[Cell]:
        """Return the numbers that touch too many mines, or have too little room for theirs."""
        board = self.board
        found, room = board.count_near(self.mines), board.count_near(self.unknown)
        fitting = board.at_most(found, self.numbers) & board.at_most(self.numbers, found + room)
        return board.cells(self.opened & ~fitting)
