"""The evidence that a grid's numbers give about its other symbols."""

from collections.abc import Iterable
from functools import cache

from minesweeper.formats.posted.symbols import DIGITS
from minesweeper.jobs import Job
from minesweeper.records.crop import Part, Side
from minesweeper.rules import Cell, Grid, Layout

_UNSEEN = "unseen"
_ROUNDS = 4
"""The most rounds of reading single numbers. A wrong meaning nearly always shows in the first."""


class Evidence:
    """A grid's symbols and numbers. `open_sides` are the sides past which the board may go on."""

    def __init__(
        self, grid: Grid, symbols: list[str], open_sides: frozenset[Side] = frozenset()
    ) -> None:
        self.grid, self.open_sides, self._table = grid, open_sides, symbols
        self.cells: dict[str, list[Cell]] = {}
        for cell, symbol in enumerate(symbols):
            self.cells.setdefault(symbol, []).append(cell)
        self.symbols = [symbol for symbol in self.cells if symbol not in DIGITS]
        self.numbers = {
            cell: int(digit) for digit in DIGITS - {"0"} for cell in self.cells.get(digit, ())
        }
        self.touch = cache(self._touch)
        self._near = cache(lambda symbol: self._count_near(self.cells.get(symbol, ())))

    def having(self, symbols: Iterable[str]) -> set[Cell]:
        return {cell for symbol in symbols for cell in self.cells.get(symbol, ())}

    def broken_numbers(self, blanks: frozenset[str]) -> Job[int]:
        """Count the numbers that cannot be met if `blanks` are open and other symbols are not."""
        unknown = self.having(set(self.symbols) - blanks)
        near_blank = self._count_near(self.having({"0", *blanks}))
        unknown, numbers = {cell for cell in unknown if not near_blank[cell]}, self.numbers
        mines: set[Cell] = set()
        for _ in range(_ROUNDS):
            yield None
            found, room = self._count_near(mines), self._count_near(unknown)
            yield None
            if broken := sum(not 0 <= n - found[at] <= room[at] for at, n in numbers.items()):
                return broken
            yield None
            numbers = {at: n for at, n in numbers.items() if room[at]}
            full = self._count_near(at for at, n in numbers.items() if n == found[at] + room[at])
            met = self._count_near(at for at, n in numbers.items() if n == found[at])
            yield None
            mines |= {cell for cell in unknown if full[cell]}
            unknown = {cell for cell in unknown if not (full[cell] or met[cell])}
        return 0

    def broken_in_a_part(self, blanks: frozenset[str]) -> Job[int]:
        """Count the numbers that cannot be met even with mines past the open sides."""
        part = Part(self.grid, self.open_sides)
        ringed = Evidence(part.grid, part.padded(self._table, _UNSEEN))
        return (yield from ringed.broken_numbers(blanks))

    def odd_flags(self, symbol: str) -> int:
        """Score how odd `symbol` would be as a flag: too many round a number, or far from any."""
        near, by_number = self._near(symbol), self._count_near(self.numbers)
        too_many = sum(near[at] > number for at, number in self.numbers.items())
        return 2 * too_many + any(not by_number[cell] for cell in self.cells[symbol])

    def are_all_the_mines(self, symbols: list[str]) -> bool:
        """Return whether each other cell shows how many of `symbols` it touches, as on a board."""
        mines = self.having(symbols)
        near = self._count_near(mines)
        others = [cell for cell in range(self.grid.area) if cell not in mines]
        if any(near[cell] != self.numbers.get(cell, 0) for cell in others):
            return False
        in_sight = self._count_near(others)
        return 10 * sum(not in_sight[mine] for mine in mines) <= len(mines)

    def _touch(self, one: str, other: str) -> bool:
        near = self._near(one)
        return any(near[cell] for cell in self.cells.get(other, ()))

    def _count_near(self, cells: Iterable[Cell]) -> bytearray:
        return Layout(self.grid, frozenset(cells)).numbers()
