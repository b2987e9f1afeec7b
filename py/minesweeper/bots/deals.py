"""The numbered deals of a seed: the very ones that the adviser is measured on."""

from random import Random
from typing import NamedTuple

from minesweeper.bots.recorded import RecordedGame
from minesweeper.rules.board import Board
from minesweeper.rules.moves import Open
from minesweeper.solver.selfplay import Start, opening, wins_game


class Deals(NamedTuple):
    board: Board
    seed: int
    start: Start = Start.OPENING

    def game(self, index: int) -> RecordedGame:
        """With its first cell open."""
        layout, first = opening(self.board, self.start, Random(f"{self.seed}/{index}"))
        game = RecordedGame(layout)
        game.play(Open(first))
        return game

    def after(self, index: int, moves: str) -> RecordedGame:
        """As `RecordedGame.moves` left it. Raises `UnreadableError`."""
        game = self.game(index)
        game.catch_up(moves)
        return game

    def adviser_wins(self, index: int) -> bool:
        return wins_game(self.board, self.start, self.seed, index)
