"""A place that has no board, such as the statistics."""

from minesweeper.app.commands import Command
from minesweeper.app.modes.mode import Mode
from minesweeper.app.view import Button, Buttons
from minesweeper.rules.moves import Move
from minesweeper.rules.position import Position


class Page(Mode):
    has_board = False

    @property
    def position(self) -> Position:
        return self.app.table.game.shown

    def play(self, move: Move) -> None:
        pass

    def buttons(self) -> Buttons:
        return {Command.CLOSE: Button()}
