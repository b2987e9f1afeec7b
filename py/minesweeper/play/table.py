"""A player's run of games: the one on the board, and the one that can be taken back."""

from random import Random

from minesweeper.play.round import Round
from minesweeper.rules.board import Board, Logic
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Move, Outcome, Unchanged

# A fast player lands a click or two on the new board before noticing that it is new.
MOVES_TO_TAKE_BACK = 3


class Table:
    def __init__(self, board: Board, random: Random, logic: Logic | None = None) -> None:
        self.round = Round(board, logic)
        self.flag_mode = False
        self._random = random
        self._set_aside: Round | None = None
        self._moves_since = 0

    @property
    def can_take_back(self) -> bool:
        return self._set_aside is not None

    def new_game(self, board: Board, logic: Logic | None = None) -> None:
        if self.round.is_under_way:
            self._set_aside = self.round
        self._moves_since = 0
        left = self.round
        self.round = Round(board, logic)
        if board == left.board:
            self.round.cursor = left.cursor

    def take_back(self) -> bool:
        """Return to the game that a new one replaced, if there is one."""
        if not self._set_aside:
            return False
        self.round, self._set_aside = self._set_aside, None
        return True

    def play(self, move: Move, now_ms: float) -> Outcome:
        if self.round.needs_layout(move) and not self.round.logic:
            self.round.begin(deal(self.round.board, move.cell, self._random), now_ms)
        outcome = self.round.play(move, now_ms)
        if not isinstance(outcome, Unchanged):
            self._moves_since += 1
            if self._moves_since > MOVES_TO_TAKE_BACK:
                self._set_aside = None
        return outcome
