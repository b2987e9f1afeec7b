"""Two ways for a sentence to point at cells: by place for the ear, by their marks for the eye."""

from collections.abc import Sequence

from minesweeper.play.facing import Facing
from minesweeper.rules.grid import Cell
from minesweeper.rules.position import Position
from minesweeper.wording.cells import place, state

_MOST_NAMED = 8


def listing(items: Sequence[str], separator: str = ", ") -> str:
    return " and ".join(filter(None, [separator.join(items[:-1]), *items[-1:]]))


class ByPlace:
    def __init__(self, position: Position, facing: Facing | None = None) -> None:
        self.position = position
        self._facing = facing or Facing(position.grid)

    def number(self, cell: Cell, beside: Cell | None = None) -> str:
        """`beside` is another number in the same sentence."""
        return f"the {state(self.position.face(cell))} at {place(self._facing, cell)}"

    def again(self, cell: Cell, beside: Cell) -> str:
        """One of two numbers, told from the other in as few words as will do."""
        digit = state(self.position.face(cell))
        if self.position.face(beside) != self.position.face(cell):
            return f"the {digit}"
        (x, y), (other_x, other_y) = map(self._facing.xy, (cell, beside))
        if y != other_y:
            return f"the {'upper' if y < other_y else 'lower'} {digit}"
        return f"the {'left' if x < other_x else 'right'} {digit}"

    def numbers(self, cells: Sequence[Cell]) -> str:
        return self._some([self.number(cell) for cell in cells[:_MOST_NAMED]], len(cells))

    def cells(self, cells: Sequence[Cell], mark: str) -> str:
        """`mark` is how they look on the board."""
        return self._some([place(self._facing, cell) for cell in cells[:_MOST_NAMED]], len(cells))

    def wrong_flags(self, cells: Sequence[Cell]) -> str:
        flags, are = ("flag", "is") if len(cells) == 1 else ("flags", "are")
        return f"The {flags} {self._where(cells)} {are} wrong."

    def _where(self, cells: Sequence[Cell]) -> str:
        return f"on {self.cells(cells, '')}"

    def _some(self, names: list[str], count: int) -> str:
        more = [f"{count - len(names):,} more"] if count > len(names) else []
        return listing(names + more, "; ")


class ByMark(ByPlace):
    def number(self, cell: Cell, beside: Cell | None = None) -> str:
        if beside is None:
            return f"the ringed {state(self.position.face(cell))}"
        return self.again(cell, beside)

    def numbers(self, cells: Sequence[Cell]) -> str:
        if len(cells) > 4:
            return f"the {len(cells):,} ringed numbers"
        return f"the ringed {listing([state(self.position.face(cell)) for cell in cells])}"

    def cells(self, cells: Sequence[Cell], mark: str) -> str:
        return f"the cell{'' if len(cells) == 1 else 's'} marked\N{NO-BREAK SPACE}{mark}"

    def _where(self, cells: Sequence[Cell]) -> str:
        return "there"
