"""What a player with a notebook would expect of a device. It imports nothing of the product."""

from dataclasses import dataclass, replace
from datetime import date

STRAY_MOVES = 3


@dataclass
class Game:
    kind: str
    day: date | None
    is_practice: bool
    opened: int = 0
    moves: int = 0
    shown_ms: float = 0
    result: str = ""
    ended_ms: int = 0
    was_replaced: bool = False
    """By a new game. No other can be given up."""

    @property
    def is_first_try(self):
        return bool(self.day) and not self.is_practice

    @property
    def rank(self):
        """Any end beats none, one that counts beats practice, and then the first win is best."""
        is_over, won = bool(self.result), self.result == "won"
        return is_over, is_over and not self.is_practice, won, -self.ended_ms if won else 0


class Page:
    """A feature's own notes. It lists such classes as `PAGES` in its tests' plain_model.py."""

    def __init__(self, games):
        self.games = games

    def begin(self, game):
        """Note that a game is about to be added to `games`."""

    def see(self, name, title, today):
        """Note that a game is on the board under this title."""

    def move(self, name, today):
        """Note that a move was made in a game."""

    def merge(self, other):
        """Take in the same page of the notebook that came with a backup."""


class Notebook:
    def __init__(self, pages):
        self.games = {}
        self.pages = {kind: kind(self.games) for kind in pages}

    def begin(self, name, game):
        for page in self.pages.values():
            page.begin(game)
        self.games[name] = game

    def see(self, name, title, today):
        for page in self.pages.values():
            page.see(name, title, today)

    def move(self, name, today):
        for page in self.pages.values():
            page.move(name, today)

    def merge(self, other):
        for name, theirs in other.games.items():
            ours = self.games.get(name)
            if not ours or theirs.rank > ours.rank:
                self.games[name] = replace(theirs)
        for kind, page in self.pages.items():
            page.merge(other.pages[kind])

    def totals(self, kind, left):
        """Games, wins, streak and best streak. `left` has when each game was given up."""
        ends = sorted(
            (game.ended_ms if game.result else left[name], game.result == "won")
            for name, game in self.games.items()
            if game.kind == kind and not game.is_practice and (game.result or name in left)
        )
        streak = best = 0
        for _, won in ends:
            streak = streak + 1 if won else 0
            best = max(best, streak)
        return len(ends), sum(won for _, won in ends), streak, best
