"""The community's rules that turn mouse buttons into moves, in play and in replays."""

from enum import IntEnum

from minesweeper.records.record import Act
from minesweeper.rules import Cell, Chord, Flag, Move, Open


class Button(IntEnum):
    """A mouse button, numbered as in the DOM's `MouseEvent.button`."""

    LEFT = 0
    MIDDLE = 1
    RIGHT = 2


_BOTH = frozenset([Button.LEFT, Button.RIGHT])


class Buttons:
    """The state of the mouse's buttons. A cell of None means that the pointer is off the board.

    The middle button chords as it comes up, and has no bearing on the other two.
    """

    def __init__(self) -> None:
        self.held: set[Button] = set()
        self.remarks: list[Act] = []
        """The clicks of the last press or release that made no move, but still count.

        `Act.JOIN` is to be noted only if the right click before it changed nothing.
        """
        self._cell: Cell | None = None
        # After a two-button chord, the left button's own release must not open a cell.
        self._left_is_spent = False
        self._left_has_shift = False
        self._right_came_first = False

    @property
    def pending(self) -> Move | None:
        """The move that letting go of the buttons would make now."""
        if self._cell is None:
            return None
        if Button.MIDDLE in self.held or self._left_chords:
            return Chord(self._cell)
        if Button.LEFT in self.held and not self._left_is_spent:
            return Open(self._cell)
        return None

    @property
    def _left_chords(self) -> bool:
        return Button.LEFT in self.held and (Button.RIGHT in self.held or self._left_has_shift)

    def press(self, button: Button, cell: Cell | None, *, shift: bool = False) -> Move | None:
        self._cell, self.remarks = cell, []
        flags = button is Button.RIGHT and self.held.isdisjoint(_BOTH)
        self.held.add(button)
        if button is Button.LEFT:
            self._left_is_spent, self._left_has_shift = False, shift
        self._right_came_first |= flags
        return self._click(Flag, Act.IDLE_RIGHT) if flags else None

    def hold_both(self) -> None:
        """Note that left and right are both down, where a file does not say which came second."""
        self.held |= _BOTH

    def slide(self, cell: Cell | None) -> None:
        self._cell = cell

    def release(self, button: Button, cell: Cell | None) -> Move | None:
        self._cell, self.remarks = cell, []
        move = None
        if button is Button.MIDDLE:
            move = self._click(Chord, Act.IDLE_CHORD)
        elif button not in self.held:
            return None
        elif self._left_chords:
            if self._right_came_first:
                self.remarks.append(Act.JOIN)
            self._right_came_first, self._left_is_spent = False, True
            move = self._click(Chord, Act.IDLE_CHORD)
        elif button is Button.LEFT and not self._left_is_spent:
            move = self._click(Open, Act.IDLE_LEFT)
        self.held.discard(button)
        if button is Button.LEFT:
            self._left_is_spent = self._left_has_shift = False
        elif button is Button.RIGHT:
            self._right_came_first = False
        return move

    def cancel(self) -> None:
        self.held.clear()
        self._right_came_first = False

    def _click(self, kind: type[Move], off_board: Act) -> Move | None:
        if self._cell is None:
            self.remarks.append(off_board)
            return None
        return kind(self._cell)
