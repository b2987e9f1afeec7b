"""The rules of the game: moves in, outcomes out. No time, no screen, no randomness of its own."""

from minesweeper.rules.board import DEFAULT_BOARD, PRESETS, SIDES, Board, Logic
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Cell, Grid, Shape
from minesweeper.rules.layout import Layout, deal
from minesweeper.rules.moves import (
    Chord,
    Flag,
    Flagged,
    Lost,
    Move,
    Open,
    Opened,
    Outcome,
    Question,
    Unchanged,
    Won,
)
from minesweeper.rules.position import Face, Position
