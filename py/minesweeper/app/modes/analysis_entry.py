"""The ways into the Solver that bring no position of their own."""

from contextlib import suppress

from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.modes.analysis import Analysis, storage_key
from minesweeper.app.moves import note_help
from minesweeper.formats.position_link import read_position_link
from minesweeper.records.errors import UnreadableError
from minesweeper.rules.board import PRESETS
from minesweeper.rules.game import Game
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Open
from minesweeper.rules.position import Position
from minesweeper.wording import analysis as words


def _open(app: App) -> None:
    """As it was left. The player's own game comes only when asked for: that counts as help."""
    if left := app.bookmarks.get(Analysis.address):
        app.enter(left)
    elif kept := _kept(app):
        app.enter(Analysis(app, kept))
    else:
        board = PRESETS["beginner"]
        example = Game(deal(board, board.grid.centre, app.ports.random))
        example.play(Open(board.grid.centre))
        app.enter(Analysis(app, example.position, words.example(), is_example=True))


def _analyse_game(app: App) -> None:
    if app.table.game.is_under_way:
        note_help(app)
    app.enter(Analysis(app, app.table.game.position.as_played()))


def _kept(app: App) -> Position | None:
    """The position that this tab had before a reload."""
    with suppress(UnreadableError):
        return read_position_link(app.ports.tab_store.read(storage_key(app)) or "")
    return None


COMMANDS: Commands = {Command.SOLVER: _open, Command.ANALYSE: _analyse_game}
