"""Scores a bot beside the adviser."""

import random as shared_random
from dataclasses import dataclass, field

from minesweeper.api.arguments import errors_in_words, named_board
from minesweeper.bots.by_logic import read_logic
from minesweeper.bots.deals import Deals
from minesweeper.bots.referee import Referee
from minesweeper.bots.score import Tally
from minesweeper.bots.script import Bot
from minesweeper.rules import Game
from minesweeper.rules.errors import wrong_type
from minesweeper.wording import bots


@dataclass(slots=True)
class Score(Tally):
    losses: list[Game] = field(default_factory=list, repr=False)

    def __str__(self) -> str:
        return bots.score(self)


def score(
    move: Bot,
    board: str = "beginner",
    *,
    games: int = 200,
    seed: int = 1,
    no_guess: str | None = None,
) -> Score:
    """Play a bot and the adviser on the deals that `minesweeper selfplay` has for this seed."""
    if not callable(move):
        raise wrong_type("a function move(position)", move)
    if not isinstance(games, int) or games < 1:
        raise ValueError(f"expected games as a whole number from 1 up, but got {games!r}")
    deals = Deals(named_board(board), seed, no_guess=read_logic(no_guess))
    result, state = Score(), shared_random.getstate()
    try:
        with errors_in_words():
            for index in range(games):
                referee = Referee(move, deals, index)
                result.add(won := referee.play_out(), deals.adviser_wins(index))
                result.losses += [] if won else [referee.game]
    finally:
        shared_random.setstate(state)
    return result
