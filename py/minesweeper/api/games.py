"""Deals games and puzzles, and gives links to them."""

from dataclasses import replace
from random import Random
from typing import Self

from minesweeper.api.arguments import errors_in_words, named_board, record_of
from minesweeper.bots.by_logic import read_logic
from minesweeper.bots.lots import Lots
from minesweeper.bots.recorded import RecordedGame
from minesweeper.coach.fair import rule_on
from minesweeper.coach.grades import cells_opened_by
from minesweeper.jobs import finish
from minesweeper.puzzles.links import puzzle_link
from minesweeper.puzzles.making import make
from minesweeper.puzzles.puzzle import Puzzle, puzzle_board
from minesweeper.records import Act, Record
from minesweeper.records.links import board_link, replay_link
from minesweeper.rules import Game, Open, Status, deal
from minesweeper.rules.errors import wrong_type
from minesweeper.rules.moves import Move, Outcome, Unchanged
from minesweeper.solver.no_guess import deal_no_guess


def new_game(
    board: str,
    *,
    first: tuple[int, int] | None = None,
    seed: int | None = None,
    no_guess: str | None = None,
    fair: bool = False,
    shape: str | None = None,
) -> Game:
    """Return a game on a board such as "30x16x99", opened at `first` or else at the centre."""
    size, logic = named_board(board, shape), read_logic(no_guess)
    random = Random(seed) if logic or fair else Lots(seed)
    if first is not None and not hasattr(first, "__iter__"):
        raise wrong_type("first as (x, y)", first)
    if fair and no_guess:
        raise ValueError("expected either fair or no_guess, but got both")
    cell = size.grid.cell(*first) if first else size.grid.centre
    if logic:
        layout = finish(deal_no_guess(size, cell, logic, random)).layout
    else:
        layout = deal(size, cell, random)
    game = RecordedGame(layout)
    game.play(Open(cell))
    return FairGame.going_on(game.record, random) if fair else game


def new_puzzle(
    board: str, depth: int, *, shape: str | None = None, seed: int | None = None
) -> Puzzle:
    """Return a puzzle on a board such as "6x6x13", whose hardest step takes `depth` clues."""
    size = named_board(board, shape, puzzle_board)
    with errors_in_words():
        return finish(make(size, depth, Random(seed)))


def link(game: Game | Puzzle, page: str = "http://127.0.0.1:8642/", *, moves: bool = True) -> str:
    """Return an address that opens a puzzle, a game's replay, or without `moves` its board."""
    if isinstance(game, Puzzle):
        return page.partition("#")[0] + puzzle_link(game)
    record = record_of(game)
    if not moves and record.start is None:
        first = next((entry.cell for entry in record.entries if entry.act is Act.OPEN), None)
        record = replace(record, start=first)
    return page.partition("#")[0] + (replay_link(record) if moves else board_link(record))


class FairGame(RecordedGame):
    """A game under the Fair rule."""

    _random: Random

    @classmethod
    def going_on(cls, record: Record, random: Random) -> Self:
        game = cls.at_end_of(replace(record, is_fair=True))
        game._random = random
        return game

    def play(self, move: Move) -> Outcome:
        if isinstance(move, Move) and self.status is Status.PLAYING and self.record.layout:
            cells = cells_opened_by(move, self.position)
            _, layout = finish(rule_on(cells, self.position, self.record.layout, self._random))
            if not layout:
                return Unchanged()
            if layout is not self.record.layout:
                self.record.layout = layout
                self.move_mines(layout)
        return super().play(move)

    def undo_loss(self) -> None:
        if self.status is Status.LOST:
            self.record.entries.pop()  # Once the mines have moved again, it might replay as safe.
        Game.undo_loss(self)
