"""The analysis board: any position, edited in place or as text, with its odds and proofs."""

from dataclasses import replace

from minesweeper.app.activities import Ends, until_ended
from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.help.pointing import point_out
from minesweeper.app.modes.mode import Mode
from minesweeper.app.modes.panels import AnalysisPanel
from minesweeper.app.moves import note_help
from minesweeper.app.sheets import PositionText
from minesweeper.app.view import Button, Buttons, Place
from minesweeper.coach.analysis import analyse, painted
from minesweeper.jobs import finish
from minesweeper.records.errors import UnreadableError
from minesweeper.records.formats.boards import write_mine
from minesweeper.records.position_text import as_position, read_text
from minesweeper.rules.board import PRESETS
from minesweeper.rules.game import Game
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Flag, Move, Open
from minesweeper.rules.position import Face, Position
from minesweeper.wording import errors, labels
from minesweeper.wording import lessons as words
from minesweeper.wording.analysis import analysis
from minesweeper.wording.catalogue import sentences
from minesweeper.wording.cells import cell_name
from minesweeper.wording.help import thinking

_TYPED = {str(number): Face(number) for number in range(9)}
_TYPED |= {"Backspace": Face.HIDDEN, "Delete": Face.HIDDEN}


def _open(app: App) -> None:
    """As it was left. The player's own game comes only when asked for: that counts as help."""
    if left := app.bookmarks.get(Analysis.address):
        app.enter(left)
    else:
        board = PRESETS["beginner"]
        example = Game(deal(board, board.grid.centre, app.ports.random))
        example.play(Open(board.grid.centre))
        app.enter(Analysis(app, example.position))


def _analyse_game(app: App) -> None:
    if app.table.game.is_under_way:
        note_help(app)
    app.enter(Analysis(app, app.table.game.position.as_played()))


class Analysis(Mode):
    name = "analysis"
    place = Place.SOLVER
    address = "#solver"

    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app)
        self.title = labels.solver()
        self._position = position
        self._panel = AnalysisPanel(
            brush="", mines="" if position.mines is None else str(position.mines)
        )
        self._draft: tuple[Position, str] | None = None
        """What was typed as text and not yet taken, and the position that it began from."""

    def begin(self) -> None:
        self._explain(afterwards=words.analysis_help())

    @property
    def position(self) -> Position:
        return self._position

    @property
    def panel(self) -> AnalysisPanel:
        return self._panel

    def buttons(self) -> Buttons:
        return dict.fromkeys(
            [Command.BRUSH, Command.EDIT_TEXT, Command.CLOSE]
            + [Command.ANALYSE] * self.app.table.game.has_opened,
            Button(),
        )

    def commands(self) -> Commands:
        return {
            Command.BRUSH: self._choose_brush,
            Command.MINE_COUNT: self._take_mines,
            Command.EDIT_TEXT: self._edit_text,
            Command.DRAFT: self._keep_draft,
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

    def _edit_text(self) -> None:
        position, text = self._draft or (None, "")
        self.app.open_sheet(
            PositionText(text if position is self._position else _as_text(self._position))
        )

    def _keep_draft(self, text: str) -> None:
        self._draft = self._position, text

    def _take_text(self, text: str) -> None:
        try:
            self.app.enter(Analysis(self.app, finish(as_position(read_text(text).content))))
        except UnreadableError as error:
            self.app.tell(errors.cannot_open_text(error))

    def _take_mines(self, text: str) -> None:
        self._panel = self._panel._replace(mines=text)
        if not (digits := text.strip()) or (digits.isdecimal() and len(digits) < 6):
            self._position = replace(self._position, mines=int(digits) if digits else None)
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
            lambda point: sentences(analysis(found, point), afterwards),
            found.odds,
        )
        with app.annotating(answer):
            await until_ended()


def _as_text(position: Position) -> str:
    return write_mine(position).decode()


COMMANDS: Commands = {Command.SOLVER: _open, Command.ANALYSE: _analyse_game}
