"""Which game comes next: the remembered board, the page's preset, or the player's choice."""

from typing import TYPE_CHECKING

from minesweeper.app.activities import Ends
from minesweeper.app.commands import Command, Commands
from minesweeper.app.modes.playing import Playing
from minesweeper.app.ports import Ports
from minesweeper.app.view import Annotation, Choice
from minesweeper.play.custom import read_custom
from minesweeper.play.round import Round, Stage
from minesweeper.play.saves import Store
from minesweeper.play.table import Table
from minesweeper.records.record import Record
from minesweeper.rules.board import DEFAULT_BOARD, Board, Logic, board_to_fill
from minesweeper.wording import labels, speech

if TYPE_CHECKING:
    from minesweeper.app.core import App

_LOGICS = {logic.value: logic for logic in Logic}


class Picker:
    """What the list of boards remembers."""

    def __init__(self, store: Store) -> None:
        self.filling = store.read("fill")
        """The board that was last made to fill the screen."""
        self.level = _LOGICS.get(store.read("no-guess"), Logic.ANY)
        """The one to which the no-guess switch goes back."""
        self.errors: tuple[tuple[str, str], ...] = ()

    def choice(self, game: Round) -> Choice:
        return Choice(game.board, game.logic, str(game.board) == self.filling, self.errors)


def first_table(ports: Ports, preset: str) -> Table:
    try:
        board = Board.parse(preset or ports.store.read("board"))
    except ValueError:
        board = DEFAULT_BOARD
    return Table(board, ports.random, _LOGICS.get(ports.store.read("no-guess")))


def check_preset(app: "App") -> Board | None:
    """The board that the page asks for. The player is told of one that does not exist."""
    try:
        return Board.parse(app.host.preset) if app.host.preset else None
    except ValueError as error:
        app.activities.start("preset", _refuse_preset(app, error), Ends.ON_TAKEOVER)
        return None


def follow_preset(app: "App", preset: str) -> None:
    """The page's doing, so it neither speaks nor takes the focus."""
    with app.turn():
        app.host = app.host._replace(preset=preset)
        board = check_preset(app)
        if board and board != app.table.game.board:
            app.table.visit(Round(Record(board, logic=app.table.choice[1])), app.now_ms())
            app.enter(Playing(app), takes_focus=False)


async def _refuse_preset(app: "App", error: ValueError) -> None:
    await app.download(aloud=False)
    from minesweeper.wording.errors import unknown_preset

    app.show(Annotation.of(unknown_preset(app.host.preset, error)))


def _new_game(app: "App", board: Board | None = None) -> None:
    chosen, logic = app.table.choice
    _deal(app, board or chosen, logic)


def _choose_board(app: "App", name: str) -> None:
    _new_game(app, Board.parse(name))


def _choose_custom(app: "App", width: str, height: str, mines: str) -> None:
    read = read_custom(width, height, mines)
    if isinstance(read, Board):
        _new_game(app, read)
    else:
        app.picker.errors = tuple((name, labels.allowed_range(read[name])) for name in read)


def _fill_screen(app: "App", columns: int, rows: int) -> None:
    board = board_to_fill(columns, rows)
    app.picker.filling = str(board)
    app.ports.store.write("fill", str(board))
    app.change_setting("cell-size", "0")
    _new_game(app, board)


def _choose_logic(app: "App", level: str = "") -> None:
    """With no level, the switch."""
    switched = None if app.table.game.logic else app.picker.level
    logic = _LOGICS.get(level) if level else switched
    app.picker.level = logic or app.picker.level
    _deal(app, app.table.choice[0], logic)


def _deal(app: "App", board: Board, logic: Logic | None) -> None:
    app.table.new_game(board, logic, app.now_ms())
    _change_game(app)
    app.say(speech.new_game(app.facing, board.mines, logic, can_take_back=app.table.can_take_back))


def _take_back(app: "App") -> None:
    if app.table.take_back(app.now_ms()):
        _change_game(app)
        game = app.table.game
        app.say(speech.taken_back(game.position, is_paused=game.stage is Stage.PAUSED))
    else:
        app.say(speech.nothing_to_take_back())


def _change_game(app: "App") -> None:
    (board, logic), store = app.table.choice, app.ports.store
    if not app.host.preset:
        store.write("board", str(board))
    store.write("no-guess", logic.value if logic else "off")
    app.picker.errors = ()
    app.enter(Playing(app))


COMMANDS: Commands = {
    Command.NEW_GAME: _new_game,
    Command.CHOOSE_BOARD: _choose_board,
    Command.CUSTOM_BOARD: _choose_custom,
    Command.FILL_SCREEN: _fill_screen,
    Command.NO_GUESS: _choose_logic,
    Command.TAKE_BACK: _take_back,
}
