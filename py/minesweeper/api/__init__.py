"""The public Python interface: games, advice, reviews and bots. See docs/players/python.md.

Import every name from here. The modules beside this one hold their code.
"""

from minesweeper.api.advice import best_move, explain, if_whole, odds
from minesweeper.api.games import link, new_game, new_puzzle
from minesweeper.api.reading import (
    Picture,
    assumptions,
    read_board,
    read_picture,
    read_position,
    read_replay,
)
from minesweeper.api.reviews import Review, review
from minesweeper.api.scores import Score, score
from minesweeper.bots.errors import BotError
from minesweeper.formats.posted.reading import PositionTextError
from minesweeper.puzzles.puzzle import Puzzle
from minesweeper.rules import Face, Flag, Game, Open, Position, Status
from minesweeper.solver.answers import ContradictionError, NoBoardError, Odds

__all__ = [
    "BotError",
    "ContradictionError",
    "Face",
    "Flag",
    "Game",
    "NoBoardError",
    "Odds",
    "Open",
    "Picture",
    "Position",
    "PositionTextError",
    "Puzzle",
    "Review",
    "Score",
    "Status",
    "assumptions",
    "best_move",
    "explain",
    "if_whole",
    "link",
    "new_game",
    "new_puzzle",
    "odds",
    "read_board",
    "read_picture",
    "read_position",
    "read_replay",
    "review",
    "score",
]
