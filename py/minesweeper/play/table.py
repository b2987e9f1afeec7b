"""A player's run of games: the one on the board, and the ones that can be gone back to."""

from random import Random

from minesweeper.play.round import Round
from minesweeper.play.saves import Role
from minesweeper.records import Act, Origin
from minesweeper.records.record import Level, undealt
from minesweeper.rules import Board, Move, Outcome, Unchanged, deal

# A fast player lands a click or two on the new board before noticing that it is new.
MOVES_TO_TAKE_BACK = 3
_MOST_SET_ASIDE = 20


class Table:
    """The game on the board and the games that wait. Only the first one's clock runs."""

    def __init__(self, board: Board, random: Random, level: Level = Level.ORDINARY) -> None:
        self.choice = board, level
        """The board and level that "New game" deals. A link or a daily board leaves them alone."""
        self.game = Round(undealt(board, level))
        self.set_aside: list[Round] = []
        """The games that new ones replaced, oldest first. They are lost once play goes on."""
        self.kept: list[Round] = []
        """The games that made way for another board, and wait for as long as it takes."""
        self._random = random
        self._moves_since = 0

    @property
    def can_take_back(self) -> bool:
        return bool(self.set_aside or self._kept_for_this)

    def roles(self) -> dict[Round, Role]:
        kept = dict.fromkeys(self.kept, Role.KEPT)
        return kept | dict.fromkeys(self.set_aside, Role.SET_ASIDE) | {self.game: Role.PLAYING}

    def restore(self, game: Round, role: Role) -> None:
        if role is Role.PLAYING:
            self._put(game)
        else:
            (self.set_aside if role is Role.SET_ASIDE else self.kept).append(game)

    def replace(self, new: Round, now_ms: float) -> None:
        left = self.game
        if left.is_under_way:
            left.pause(now_ms)
            self.set_aside.append(left)
        if len(self.set_aside) > _MOST_SET_ASIDE:
            self._give_up([min(self.set_aside, key=_effort)])
        self._put(new)
        if new.board == left.board and new.start is None:
            new.cursor = left.cursor

    def visit(self, other: Round, now_ms: float) -> None:
        """Put `other` on the board, and keep every game that is under way."""
        waiting = [*self.kept, *self.set_aside, self.game]
        self.kept = [game for game in waiting if game is not other and game.is_under_way]
        self.set_aside = []
        for game in self.kept:
            game.pause(now_ms)
        self._return_to(other, now_ms)

    def take_back(self, now_ms: float) -> bool:
        """Go back to the replaced game with most play in it, and return whether there was one."""
        if self.set_aside:
            wanted = max(reversed(self.set_aside), key=_effort)
            place = self.set_aside.index(wanted)
            for later in [*self.set_aside[place + 1 :], self.game]:
                if later.is_under_way and not _is_stray(later):
                    later.pause(now_ms)
                    self.kept.append(later)
                elif not later.is_over:
                    later.is_void = True
            del self.set_aside[place:]
            self._return_to(wanted, now_ms)
        elif self._kept_for_this:
            self.visit(self._kept_for_this[-1], now_ms)
        else:
            return False
        return True

    def drop(self, game: Round) -> None:
        """Give up a copy of a game that has gone on somewhere else."""
        game.is_void = True
        self.kept = [each for each in self.kept if each is not game]
        self.set_aside = [each for each in self.set_aside if each is not game]
        if game is self.game:
            self._put(Round(undealt(*self.choice)))

    def play(self, move: Move, now_ms: float, act: Act | None = None) -> Outcome:
        if self.game.needs_layout(move) and not self.game.logic:
            is_classic = self.game.record.is_classic
            layout = deal(self.game.board, move.cell, self._random, classic=is_classic)
            self.game.begin(layout, move.cell)
        outcome = self.game.play(move, now_ms, act)
        if not isinstance(outcome, Unchanged):
            self._moves_since += 1
            if self._moves_since > MOVES_TO_TAKE_BACK and self.set_aside:
                self._give_up(self.set_aside)
        return outcome

    @property
    def _kept_for_this(self) -> list[Round]:
        """The kept games that `take_back` may return to. Daily boards have their own way back."""
        return [game for game in self.kept if not (game.record.day or self.game.record.day)]

    def _give_up(self, games: list[Round]) -> None:
        """Let go of replaced games, but keep a daily one, as a streak hangs on it."""
        self.kept += filter(_is_daily, games)
        self.set_aside = [game for game in self.set_aside if game not in games]

    def _return_to(self, game: Round, now_ms: float) -> None:
        self._put(game)
        if not game.is_paused_by_hand:
            game.resume(now_ms)

    def _put(self, game: Round) -> None:
        self.game, self._moves_since = game, 0
        if game.record.origin is Origin.DEALT and game.board.can_be_dealt:
            self.choice = game.board, self.choice[1]


def _is_daily(game: Round) -> bool:
    return game.record.origin is Origin.DAILY


def _is_stray(game: Round) -> bool:
    return _effort(game) <= MOVES_TO_TAKE_BACK and not _is_daily(game)


def _effort(game: Round) -> int:
    return sum(cell is not None and act is not Act.HELP for _, act, cell in game.record.entries)
