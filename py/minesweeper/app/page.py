"""The base of the modes that have no board, such as the statistics."""

from minesweeper.app import commands
from minesweeper.app.core import App
from minesweeper.app.mode import Mode
from minesweeper.app.view import Button, Buttons
from minesweeper.rules import Move, Position


class Page(Mode):
    """A mode that shows its `.page` element in place of the board."""

    has_board = False

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def position(self) -> Position:
        return self.app.game.shown

    def play(self, move: Move) -> None:
        pass

    def buttons(self) -> Buttons:
        return {commands.CLOSE: Button()}

    def refresh(self) -> None:
        self.begin()
