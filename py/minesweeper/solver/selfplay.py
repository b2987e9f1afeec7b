"""The adviser playing whole games, to measure how often it wins."""

from enum import Enum
from math import sqrt
from random import Random

from minesweeper.jobs import finish
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import Layout, deal
from minesweeper.rules.moves import Open
from minesweeper.rules.position import Face
from minesweeper.solver.adviser import next_cells
from minesweeper.solver.answers import Guess

Z_95 = 1.959964


class Start(Enum):
    OPENING = "opening"
    """The 3×3 around (3, 3) is clear."""
    SAFE = "safe"
    """Only the first cell, the top left corner, is clear."""


def opening(board: Board, start: Start, random: Random) -> tuple[Layout, Cell]:
    """A deal, and the cell to open first."""
    grid = board.grid
    if start is Start.OPENING:
        first = grid.cell(3, 3)
        return deal(board, first, random), first
    return Layout(grid, frozenset(random.sample(range(1, grid.area), board.mines))), 0


def start_game(board: Board, start: Start, random: Random) -> Game:
    layout, first = opening(board, start, random)
    game = Game(layout)
    game.play(Open(first))
    return game


def play_out(game: Game) -> bool:
    """Whether the adviser wins. It is shown the position, and nothing more."""
    while game.status is Status.PLAYING:
        advice = finish(next_cells(game.position))
        for cell in [advice.cell] if isinstance(advice, Guess) else advice:
            if game.position.faces[cell] == Face.HIDDEN:
                game.play(Open(cell))
    return game.status is Status.WON


def wins_game(board: Board, start: Start, seed: int, index: int) -> bool:
    """A seed and an index name one deal, so that two versions can be compared on the same."""
    return play_out(start_game(board, start, Random(f"{seed}/{index}")))


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for the chance of winning."""
    square = Z_95**2
    centre = (wins + square / 2) / (games + square)
    reach = Z_95 * sqrt(wins * (games - wins) / games + square / 4) / (games + square)
    return max(0.0, centre - reach), min(1.0, centre + reach)
