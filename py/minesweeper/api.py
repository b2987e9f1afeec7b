"""The public Python interface: games, odds and advice. docs/python.md describes it."""

from random import Random

from minesweeper.jobs import finish
from minesweeper.records.position_text import PositionTextError, read_position
from minesweeper.rules.board import Board, Logic
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Flag, Open
from minesweeper.rules.position import Face, Position
from minesweeper.solver.adviser import next_cells
from minesweeper.solver.answers import ContradictionError, Guess, NoBoardError, Odds
from minesweeper.solver.no_guess import deal_no_guess
from minesweeper.solver.odds import examine, find_odds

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
    size, random = Board.parse(board), Random(seed)
    cell = size.grid.cell(*first) if first else size.grid.centre
    if no_guess:
        layout = finish(deal_no_guess(size, cell, Logic(no_guess), random)).layout
    else:
        layout = deal(size, cell, random)
    game = Game(layout)
    game.play(Open(cell))
    return game


def odds(position: Position) -> Odds:
    """The chance of a mine in each hidden cell. Flags are not trusted."""
    return finish(find_odds(position))


def best_move(position: Position) -> Cell | None:
    """A safe cell or else the best guess. None if only mines are left."""
    finish(examine(position))  # The adviser's short cuts would miss a contradiction.
    advice = finish(next_cells(position))
    return advice.cell if isinstance(advice, Guess) else next(iter(advice), None)
