"""ZiNi: a greedy estimate of the fewest clicks that clear a board with flags and chords."""

from heapq import heappop, heappush

from minesweeper.jobs import Job, batches
from minesweeper.rules import Cell, Layout

_CLICKS_A_SLICE = 100


def finding_zini(layout: Layout, units: list[list[Cell]]) -> Job[int]:
    """Return the board's ZiNi. `units` are its 3BV, as `needed_clicks` gives them."""
    board = _Board(layout, units)
    yield from board.rating()
    clicks = 0
    lone_clicks = iter(sorted((board.rank(cell), cell) for unit in units for cell in unit))
    for turn in range(len(units)):  # Each turn solves at least one.
        if turn % _CLICKS_A_SLICE == 0:
            yield None
        if not board.unsolved:
            break
        if (best := board.best_chord()) is not None:
            clicks += board.chord(best)
        else:
            clicks += board.open(next(cell for _, cell in lone_clicks if cell in board.closed))
    return clicks


class _Board:
    """A board in play. A cell's premium is the 3BV that its chord solves, less the clicks taken."""

    def __init__(self, layout: Layout, units: list[list[Cell]]) -> None:
        self._grid, self._mines, self._numbers = layout.grid, layout.mines, layout.numbers()
        self._steps, self._units = layout.grid.steps, units
        self.closed = set(range(layout.grid.area)) - layout.mines
        self.unsolved = len(units)
        self._unflagged = set(layout.mines)
        self._premiums = [-2 - number for number in self._numbers]
        self._reach: dict[Cell, set[Cell]] = {}
        """For each cell of a unit, the safe cells in or beside that unit."""
        self._queue: list[tuple[int, int, Cell]] = []

    def rating(self) -> Job[None]:
        for _, units in batches(self._units):
            yield None
            for unit in units:
                reach = set(unit)
                for done, cells in batches(unit):
                    if done:
                        yield None
                    reach.update(cell + step for cell in cells for step in self._steps[cell])
                reach -= self._mines
                self._reach.update(dict.fromkeys(unit, reach))
                for cell in reach:
                    self._premiums[cell] += 1
        for _, cells in batches(list(self.closed)):
            yield None
            for cell in cells:
                self._add_premium(cell, 0)

    def rank(self, cell: Cell) -> int:
        """Return the cell's place column by column, which settles ties."""
        y, x = divmod(cell, self._grid.width)
        return x * self._grid.height + y

    def best_chord(self) -> Cell | None:
        while self._queue:
            loss, _, cell = heappop(self._queue)
            if self._premiums[cell] == -loss:  # Or it has changed since it was queued.
                return cell
        return None

    def chord(self, cell: Cell) -> int:
        """Open the cell, flag its mines and chord it. Return how many clicks that took."""
        around = [cell + step for step in self._steps[cell]]
        clicks, mines = self.open(cell), self._unflagged.intersection(around)
        self._unflagged -= mines
        for mine in mines:
            for step in self._steps[mine]:
                if mine + step not in self._mines:
                    self._add_premium(mine + step, 1)
        for other in around:
            self.open(other)
        return clicks + len(mines) + 1

    def open(self, cell: Cell) -> int:
        """Open the cell, and return how many clicks that took."""
        if cell not in self.closed:
            return 0
        reach = self._reach.get(cell, set())
        opened = {cell} if self._numbers[cell] else reach & self.closed
        self.closed -= opened
        self.unsolved -= bool(reach)
        for other in reach | opened:
            self._add_premium(other, (other in opened) - (other in reach))
        return 1

    def _add_premium(self, cell: Cell, change: int) -> None:
        self._premiums[cell] = premium = self._premiums[cell] + change
        if premium >= 0:
            heappush(self._queue, (-premium, self.rank(cell), cell))
