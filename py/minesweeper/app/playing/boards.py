"""Which game comes next: the remembered board, the page's preset, or the player's choice."""

from minesweeper.app import commands, hooks
from minesweeper.app.activities import Ends
from minesweeper.app.core import App, handles
from minesweeper.app.host import Host
from minesweeper.app.ports import Ports
from minesweeper.app.sheets import Plain
from minesweeper.app.view import Choice
from minesweeper.play.custom import read_custom
from minesweeper.play.round import Round, Stage
from minesweeper.play.settings import Settings
from minesweeper.records import Origin
from minesweeper.records.record import Level, undealt
from minesweeper.rules import DEFAULT_BOARD, Board, Shape
from minesweeper.rules.board import board_to_fill
from minesweeper.wording import labels, speech

# The classic start is no level to remember, but a setting that only the speed tools heed.
_LEVELS = {level.value: level for level in Level if level is not Level.CLASSIC}


class Picker:
    """What the list of boards remembers."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.filling = app.ports.store.read("fill")
        """The board that was last made to fill the screen."""
        self.errors: tuple[tuple[str, str], ...] = ()

    def choice(self) -> Choice:
        record, level = self._app.game.record, self._app.next_board[1]
        is_dealt, fills = record.origin is Origin.DEALT, str(record.board) == self.filling
        # The Fair rule is named on any board, as it changes what a move does.
        dealt_as = record.level if is_dealt or record.is_fair else Level.ORDINARY
        if level is Level.ORDINARY and self._app.settings.starts_classic:
            level = Level.CLASSIC
        return Choice(record.board, is_dealt, dealt_as, level, fills, self.errors)


def remembered_board(ports: Ports, host: Host) -> tuple[Board, Level]:
    """Return the board that the page asks for, or else the one that the player last chose."""
    try:
        board = Board.parse(host.preset or ports.store.read("board"))
    except ValueError:
        board = DEFAULT_BOARD
    if host.no_guess in ("", "off", "false"):
        return board, _LEVELS.get(host.no_guess or ports.store.read("no-guess"), Level.ORDINARY)
    return board, _LEVELS.get(host.no_guess, Level.ANY)  # Such as no-guess="true".


def follow_stored_choice(app: App) -> None:
    """Make the stored board the next game's, and this game's if its mines have not been dealt."""
    app.the(Picker).filling = app.ports.store.read("fill")
    app.choose_board(*remembered_board(app.ports, app.host))
    on_show = app.game.record
    if on_show.layout is None and not _is_as_chosen(app):
        app.give_up(lambda record: record is on_show)
    elif on_show.day:
        app.forget("")  # Play would go back to a board of the old choice.


def _is_as_chosen(app: App) -> bool:
    record = app.game.record
    return (record.board, _LEVELS.get(record.level, Level.ORDINARY)) == app.next_board


def follow_host(app: App, host: Host, last: Host | None = None) -> None:
    """Do as the element's attributes say, silently. `last` is None at the start."""
    with app.turn():
        app.change_host(host)
        board, level = _check_preset(app) or app.next_board[0], app.next_board[1]
        if last and host.preset == last.preset:
            board = app.next_board[0]  # The player may have chosen another since.
        if last and host.no_guess != last.no_guess:
            level = remembered_board(app.ports, host)[1]
        is_new = last and host.given != last.given
        if host.given:
            app.choose_board(board, level)
            if is_new or (not last and (host.given != host.board or not app.game.record.layout)):
                app.start(_show_hosted(app, takes_focus=False), Ends.NEVER)
        elif is_new or (last and (board, level) != app.next_board):
            app.activities.stop(_show_hosted)
            _new_board(app, board, level, keeps_last=True)
            app.show_game(takes_focus=False)


def _check_preset(app: App) -> Board | None:
    """Return the board that the page asks for. The player is told of one that does not exist."""
    try:
        return Board.parse(app.host.preset) if app.host.preset else None
    except ValueError as error:
        app.start(_refuse_preset(app, error), Ends.ON_LEAVING)
        return None


async def _show_hosted(app: App, *, takes_focus: bool) -> None:
    await app.call(hooks.SHOW_HOSTED, takes_focus)


async def _refuse_preset(app: App, error: ValueError) -> None:
    await app.ports.clock.sleep(0)  # The tap that woke the game is played first, and drops notes.
    await app.download(aloud=False)
    app.ask(hooks.REFUSE_PRESET, error)


@handles(commands.RESTART)
def _restart(app: App) -> None:
    """Begin again whatever the page asks for. This is the element's `newGame()`."""
    if app.host.given:
        app.start(_show_hosted(app, takes_focus=False), Ends.NEVER)
    else:
        _deal(app, app.next_board[0], takes_focus=False)


@handles(commands.NEW_GAME)
@handles(commands.PLAY_AGAIN)
def _new_game(app: App) -> None:
    if app.host.board and not app.host.lesson:
        app.start(_show_hosted(app, takes_focus=True), Ends.NEVER)
    else:
        _deal(app, app.next_board[0])


handles(commands.CHOOSE_BOARD)(lambda app, name: _deal(app, Board.parse(name)))


@handles(commands.CUSTOM_BOARD)
def _choose_custom(app: App, shape: str, width: str, height: str, mines: str) -> None:
    read = read_custom(Shape(shape), width, height, mines)
    if isinstance(read, Board):
        _deal(app, read)
    else:
        errors = ((name, labels.allowed_range(name, read[name])) for name in read)
        app.the(Picker).errors = tuple(errors)


@handles(commands.FILL_SCREEN)
def _fill_screen(app: App, columns: int, rows: int) -> None:
    board = board_to_fill(columns, rows)
    app.the(Picker).filling = str(board)
    app.ports.store.write("fill", str(board))
    _deal(app, board)
    app.zoom(0)


@handles(commands.NO_GUESS)
def _choose_level(app: App, level: str) -> None:
    """Choose how boards are dealt. A game that has begun is not touched."""
    app.choose_board(app.next_board[0], _LEVELS.get(level, Level.ORDINARY))
    app.change_setting(Settings.classic_start, level == Level.CLASSIC)
    _remember_choice(app)
    if app.game.record.layout is None and app.mode.game:
        _new_board(app, *app.next_board)
        app.show_game(takes_focus=False)
    else:
        app.tell(labels.next_game_only())


@handles(commands.TAKE_BACK)
def _take_back(app: App) -> None:
    if app.take_back():
        _remember_choice(app)
        app.show_game()
        app.announce(speech.taken_back(app.game.position, is_paused=app.game.stage is Stage.PAUSED))
    else:
        app.announce(speech.nothing_to_take_back())


@handles(commands.BOARDS)
def _open_list(app: App) -> None:
    app.open_sheet(Plain.BOARDS)


@handles(commands.CUSTOM)
def _open_form(app: App) -> None:
    app.the(Picker).errors = ()
    app.open_sheet(Plain.CUSTOM)


def _deal(app: App, board: Board, *, takes_focus: bool = True) -> None:
    level = app.next_board[1]
    _new_board(app, board, level)
    _remember_choice(app)
    app.show_game(takes_focus=takes_focus)
    app.announce(speech.new_game(app.facing, board.mines, level, can_take_back=app.can_take_back))


def _new_board(app: App, board: Board, level: Level, *, keeps_last: bool = False) -> None:
    app.choose_board(board, level)
    app.replace_game(Round(undealt(board, level)), keeps_last=keeps_last)


def _remember_choice(app: App) -> None:
    (board, level), store = app.next_board, app.ports.store
    if not app.host.preset:
        store.write("board", str(board))
    if not app.host.no_guess:
        store.write("no-guess", level.value)
