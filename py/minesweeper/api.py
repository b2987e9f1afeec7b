"""The public Python interface: games, odds and advice. docs/python.md describes it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from random import Random

from minesweeper.jobs import finish
from minesweeper.records import position_text
from minesweeper.records.position_text import PositionTextError
from minesweeper.rules.board import Board, Logic
from minesweeper.rules.errors import RefusalError, wrong_type
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face, Position
from minesweeper.solver.adviser import next_cells
from minesweeper.solver.answers import ContradictionError, Guess, NoBoardError, Odds
from minesweeper.solver.no_guess import deal_no_guess
from minesweeper.solver.odds import examine, find_odds
from minesweeper.wording.errors import explain

__all__ = [
    "ContradictionError",
    "Face",
    "Flag",
    "Game",
    "NoBoardError",
    "Odds",
    "Open",
    "Position",
    "PositionTextError",
    "Status",
    "best_move",
    "new_game",
    "odds",
    "read_position",
]


def new_game(
    board: str,
    *,
    first: tuple[int, int] | None = None,
    seed: int | None = None,
    no_guess: str | None = None,
) -> Game:
    """A game on a board such as "30x16x99", already opened at `first`, or else at the centre."""
    if not isinstance(board, str):
        raise wrong_type('a board as text, such as "30x16x99" or "expert"', board)
    if first is not None and not hasattr(first, "__iter__"):
        raise wrong_type("first as (x, y)", first)
    if no_guess and no_guess not in [*Logic, *(logic.value for logic in Logic)]:
        raise ValueError(f'expected no_guess as "simple" or "any", but got {no_guess!r}')
    with _errors_in_words():
        size, random = Board.parse(board), Random(seed)
    cell = size.grid.cell(*first) if first else size.grid.centre
    if no_guess:
        layout = finish(deal_no_guess(size, cell, Logic(no_guess), random)).layout
    else:
        layout = deal(size, cell, random)
    game = Game(layout)
    game.play(Open(cell))
    return game


def read_position(text: str, mines: int | None = None) -> Position:
    """The position in a `.mine` file's text. `mines` stands in for a header."""
    if not isinstance(text, str):
        raise wrong_type("a position's text as str", text)
    if mines is not None and not hasattr(mines, "__index__"):
        raise wrong_type("mines as a whole number", mines)
    with _errors_in_words():
        return position_text.read_position(text, mines)


def odds(position: Position) -> Odds:
    """The chance of a mine in each hidden cell. Flags are not trusted."""
    _check_is_position(position)
    found = finish(find_odds(position))
    return found if found.layouts is None else replace(found, layouts=_Count(found.layouts))


def best_move(position: Position) -> Cell | None:
    """A safe cell or else the best guess. None if only mines are left."""
    _check_is_position(position)
    finish(examine(position))  # The adviser's short cuts would miss a contradiction.
    advice = finish(next_cells(position))
    return advice.cell if isinstance(advice, Guess) else next(iter(advice), None)


class _Count(int):
    """Python refuses to print an `int` of over 4,300 digits, and large boards have more."""

    def __repr__(self) -> str:
        return str(Decimal(self))


def _check_is_position(value: object) -> None:
    if not isinstance(value, Position):
        raise wrong_type("a Position, such as game.position or read_position(text)", value)


@contextmanager
def _errors_in_words() -> Iterator[None]:
    try:
        yield
    except RefusalError as error:
        error.args = (explain(error),)
        raise
