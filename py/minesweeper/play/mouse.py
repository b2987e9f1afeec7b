"""The mouse in a browser: the community's rules, and Ctrl+click for those with one button."""

from minesweeper.records.buttons import Button, Buttons
from minesweeper.rules import Cell, Flag, Move


class Mouse(Buttons):
    def press(
        self, button: Button, cell: Cell | None, *, shift: bool = False, ctrl: bool = False
    ) -> Move | None:
        if button is Button.LEFT and ctrl:
            # Not counted as held: on a Mac its release may never be reported.
            self.remarks = []
            self.slide(cell)
            return None if cell is None else Flag(cell)
        return super().press(button, cell, shift=shift)

    def release(self, button: Button, cell: Cell | None) -> Move | None:
        if button not in self.held:  # It went down elsewhere on the page.
            self.remarks = []
            return None
        return super().release(button, cell)
