"""Mouse buttons to moves, the way the speed-playing community's programs do it."""

from enum import IntEnum

from minesweeper.records.record import Act
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Chord, Flag, Move, Open


class Button(IntEnum):
    """Numbered as in the DOM's `MouseEvent.button`."""

    LEFT = 0
    MIDDLE = 1
    RIGHT = 2


class Mouse:
    """A state machine. A cell of None means that the pointer is off the board."""

    def __init__(self) -> None:
        self.held: set[Button] = set()
        self._cell: Cell | None = None
        # After a two-button chord, the left button's own release must not open a cell.
        self._left_spent = False
        self._right_came_first = False
        self.remarks: list[Act] = []
        """What the last release did that is no move, but belongs in the count of clicks."""

    @property
    def pending(self) -> Move | None:
        """The move that letting go would make now."""
        if self._cell is None:
            return None
        if Button.MIDDLE in self.held or {Button.LEFT, Button.RIGHT} <= self.held:
            return Chord(self._cell)
        if Button.LEFT in self.held and not self._left_spent:
            return Open(self._cell)
        return None

    def press(self, button: Button, cell: Cell | None, *, ctrl: bool = False) -> Move | None:
        self._cell = cell
        if button is Button.LEFT and ctrl:
            # Not counted as held: on a Mac its release may never be reported.
            return None if cell is None else Flag(cell)
        if button is Button.LEFT:
            self._left_spent = False
        flags = button is Button.RIGHT and not self.held
        self._right_came_first = flags or (self._right_came_first and Button.RIGHT in self.held)
        self.held.add(button)
        return Flag(cell) if flags and cell is not None else None

    def slide(self, cell: Cell | None) -> None:
        self._cell = cell

    def release(self, button: Button, cell: Cell | None) -> Move | None:
        self.remarks = []
        if button not in self.held:
            return None
        self._cell = cell or 0
        move = self.pending
        if isinstance(move, Chord) and self._right_came_first:
            self._right_came_first = False
            self.remarks.append(Act.JOIN)
        if move and cell is None:
            self.remarks.append(Act.IDLE_CHORD if isinstance(move, Chord) else Act.IDLE_LEFT)
            move = None
        self._cell = cell
        self.held.remove(button)
        if self.held:
            self._left_spent = True
        return move

    def cancel(self) -> None:
        self.held.clear()
