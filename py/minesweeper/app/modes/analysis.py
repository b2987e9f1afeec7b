"""The analysis board: any position, edited in place or as text, with its odds and proofs."""

from dataclasses import replace

from minesweeper.app.activities import Ends, until_ended
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.help.pointing import point_out
from minesweeper.app.modes.mode import Mode
from minesweeper.app.modes.panels import AnalysisPanel
from minesweeper.app.modes.playing import Playing
from minesweeper.app.moves import note_help
from minesweeper.app.sheets import PositionText
from minesweeper.app.view import Button, Buttons
from minesweeper.coach.analysis import analyse, painted
from minesweeper.records.errors import UnreadableError
from minesweeper.records.formats.boards import write_mine
from minesweeper.records.position_text import read_position
from minesweeper.rules.moves import Flag, Move
from minesweeper.rules.position import Face, Position
from minesweeper.wording import errors
from minesweeper.wording import lessons as words
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.cells import cell_name
from minesweeper.wording.help import thinking

_TYPED = {str(number): Face(number) for number in range(9)}
_TYPED |= {"Backspace": Face.HIDDEN, "Delete": Face.HIDDEN}


def _analyse_board(app: App) -> None:
    position = app.mode.position
    if isinstance(app.mode, Playing) and app.table.game.is_under_way:
        note_help(app)
        position = app.table.game.position
    Analysis.open(app, read_position(_as_text(position)))


class Analysis(Mode):
    name = "analysis"

    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app)
        self._position = position
        self._panel = AnalysisPanel(brush="", mines=str(position.mines))

    @classmethod
    def open(cls, app: App, position: Position) -> None:
        analysis = cls(app, position)
        app.enter(analysis)
        analysis._explain(afterwards=words.analysis_help())

    @property
    def position(self) -> Position:
        return self._position

    @property
    def panel(self) -> AnalysisPanel:
        return self._panel

    def buttons(self) -> Buttons:
        return dict.fromkeys([Command.EDIT_TEXT, Command.CLOSE], Button())

    def commands(self) -> Commands:
        return {
            Command.BRUSH: self._choose_brush,
            Command.MINE_COUNT: self._take_mines,
            Command.EDIT_TEXT: lambda: self.app.open_sheet(PositionText(_as_text(self._position))),
            Command.TAKE_TEXT: self._take_text,
        }

    def play(self, move: Move) -> None:
        self.app.move_cursor(move.cell)
        if isinstance(move, Flag):
            self._paint(Face.HIDDEN if self._position.face(move.cell) is Face.FLAG else Face.FLAG)
        elif self._panel.brush:
            self._paint(Face(int(self._panel.brush)))
        else:
            self._explain(about_cursor=True)

    def type(self, key: str) -> bool:
        if key in _TYPED:
            self._paint(_TYPED[key])
        return key in _TYPED

    def _choose_brush(self, brush: str) -> None:
        self._panel = self._panel._replace(brush=brush)

    def _take_text(self, text: str) -> None:
        try:
            Analysis.open(self.app, read_position(text))
        except UnreadableError as error:
            self.app.tell(errors.cannot_open_text(error))

    def _take_mines(self, text: str) -> None:
        self._panel = self._panel._replace(mines=text)
        if text.strip().isdecimal() and len(text.strip()) < 6:
            self._position = replace(self._position, mines=int(text))
            self._explain()
        else:
            self.app.activities.stop("analysis")
            self.app.tell(words.mines_are_a_number())

    def _paint(self, face: Face) -> None:
        app = self.app
        self._position = painted(self._position, app.cursor, face)
        app.say(cell_name(self._position, app.facing, app.cursor))
        self._explain()

    def _explain(self, *, about_cursor: bool = False, afterwards: str = "") -> None:
        self.app.annotations.drop_message()
        self.app.activities.start(
            "analysis", self._answer(about_cursor, afterwards), Ends.ON_LEAVING
        )

    async def _answer(self, about_cursor: bool, afterwards: str) -> None:
        app = self.app
        with app.waiting(thinking()) as report:
            job = analyse(self._position, app.cursor, about_cursor=about_cursor)
            found = await app.ports.solver.think(job, report)
        answer = point_out(
            app,
            found.marks,
            lambda point: sentences(words.analysis(found, point), afterwards),
            found.odds,
        )
        with app.annotating(answer):
            await until_ended()


def _as_text(position: Position) -> str:
    return write_mine(position).decode()


COMMANDS: Commands = {Command.ANALYSE: _analyse_board}
