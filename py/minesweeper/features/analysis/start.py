"""The Solver before it has a position: the ways to give it one."""

from minesweeper.app import App, Handlers, Page
from minesweeper.features import analysis
from minesweeper.features.analysis import words
from minesweeper.features.analysis.editor import Analysis
from minesweeper.features.analysis.text import TextSheet
from minesweeper.features.analysis.view import StartPanel
from minesweeper.rules import PRESETS, Face, Position


class Start(Page):
    """The page that asks for a screenshot, a text, a drawing or the player's game."""

    name = "solver-start"
    place = analysis.PLACE
    address = Analysis.address

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = words.title()
        self._text = TextSheet(app)

    @property
    def panel(self) -> StartPanel:
        return StartPanel(has_game=self.app.game.has_opened)

    def handlers(self) -> Handlers:
        yield analysis.DRAW.to(self._draw)
        yield from self._text.handlers()

    def _draw(self) -> None:
        grid = PRESETS["beginner"].grid
        self.app.enter(Analysis(self.app, Position(grid, None, bytes([Face.HIDDEN]) * grid.area)))
        self.app.run(analysis.EDIT)
        self.app.run(analysis.BRUSH, str(Face.ONE.value))
