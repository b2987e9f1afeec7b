"""Checks the arguments that several functions take, and words their errors."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from minesweeper.bots.errors import BotError
from minesweeper.bots.recorded import RecordedGame
from minesweeper.records import Record
from minesweeper.rules import Board, Game
from minesweeper.rules.board import shaped_board
from minesweeper.rules.errors import RefusalError, wrong_type
from minesweeper.wording import bots, errors


def named_board(
    board: str, shape: str | None = None, read: Callable[[str, str | None], Board] = shaped_board
) -> Board:
    """Return the board that a preset's name or a text such as "30x16x99" stands for."""
    if not isinstance(board, str):
        raise wrong_type('a board as text, such as "30x16x99" or "expert"', board)
    with errors_in_words():
        return read(board, shape)


def record_of(game: Game) -> Record:
    """Return the record of a game that this package made."""
    if not isinstance(game, RecordedGame):
        raise wrong_type("a game from new_game, read_replay or a score's losses", game)
    return game.record


@contextmanager
def errors_in_words() -> Iterator[None]:
    """Give each refusal that is raised inside a whole sentence as its message."""
    try:
        yield
    except RefusalError as error:
        error.args = (bots.report(error) if isinstance(error, BotError) else errors.explain(error),)
        raise
