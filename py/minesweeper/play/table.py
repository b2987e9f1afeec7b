"""A player's run of games: the one on the board, and those that can be gone back to."""

from random import Random

from minesweeper.play.round import Exhibit, Round
from minesweeper.play.saves import Role
from minesweeper.records.record import Act, Origin, Record
from minesweeper.rules.board import Board, Logic
from minesweeper.rules.layout import deal
from minesweeper.rules.moves import Move, Outcome, Unchanged

# A fast player lands a click or two on the new board before noticing that it is new.
MOVES_TO_TAKE_BACK = 3


class Table:
    def __init__(self, board: Board, random: Random, logic: Logic | None = None) -> None:
        self.choice = board, logic
        """What "New game" deals. A link or a daily board does not change it."""
        self.game = Round(Record(board, logic=logic))
        self.exhibit: Exhibit | None = None
        self.set_aside: Round | None = None
        """Replaced by a new game. It is lost unless it is soon taken back."""
        self.kept: list[Round] = []
        """Made way for another board, and waiting for as long as it takes."""
        self.flag_mode = False
        self._random = random
        self._moves_since = 0

    @property
    def round(self) -> Round:
        """What is on the board."""
        return self.exhibit or self.game

    @property
    def can_take_back(self) -> bool:
        return bool(self.set_aside or self.kept)

    def roles(self) -> dict[Round, Role]:
        roles = dict.fromkeys(self.kept, Role.KEPT) | {self.game: Role.PLAYING}
        return roles | ({self.set_aside: Role.SET_ASIDE} if self.set_aside else {})

    def restore(self, game: Round, role: Role) -> None:
        if role is Role.PLAYING:
            self._put(game)
        elif role is Role.SET_ASIDE:
            self.set_aside = game
        else:
            self.kept.append(game)

    def new_game(self, board: Board, logic: Logic | None = None) -> None:
        left = self.game
        if left.is_under_way:
            self.set_aside = left
        self._put(Round(Record(board, logic=logic)))
        if board == left.board:
            self.game.cursor = left.cursor

    def visit(self, other: Round, now_ms: float) -> None:
        """Play `other`. A game that is under way waits, with its clock stopped."""
        waiting = [*self.kept, self.set_aside, self.game]
        self.kept = [game for game in waiting if game and game is not other and game.is_under_way]
        self.set_aside = None
        for game in self.kept:
            game.pause(now_ms)
        self._put(other)
        other.resume(now_ms)

    def take_back(self, now_ms: float) -> bool:
        if self.set_aside:
            self.game.is_void = not self.game.is_over
            wanted, self.set_aside = self.set_aside, None
            self._put(wanted)
        elif self.kept:
            self.visit(self.kept[-1], now_ms)
        else:
            return False
        return True

    def show(self, exhibit: Exhibit | None, now_ms: float) -> None:
        self.game.pause(now_ms)
        self.exhibit = exhibit

    def play(self, move: Move, now_ms: float, act: Act | None = None) -> Outcome:
        if self.game.needs_layout(move) and not self.game.logic:
            self.game.begin(deal(self.game.board, move.cell, self._random), move.cell)
        outcome = self.game.play(move, now_ms, act)
        if not isinstance(outcome, Unchanged):
            self._moves_since += 1
            if self._moves_since > MOVES_TO_TAKE_BACK:
                self.set_aside = None
        return outcome

    def _put(self, game: Round) -> None:
        self.game, self.exhibit, self._moves_since = game, None, 0
        if game.record.origin is Origin.DEALT and game.board.can_be_dealt:
            self.choice = game.board, game.logic
