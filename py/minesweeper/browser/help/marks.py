"""Marks on the board for the cells that a sentence points at."""

from minesweeper.browser.board_view import BoardView
from minesweeper.rules.grid import Cell
from minesweeper.solver.answers import Guess, Proof


def mark(
    view: BoardView,
    clue: tuple[Cell, ...] = (),
    safe: tuple[Cell, ...] = (),
    mine: tuple[Cell, ...] = (),
    guess: tuple[Cell, ...] = (),
) -> None:
    """These, and no others."""
    for name, cells in (("clue", clue), ("safe", safe), ("mine", mine), ("guess", guess)):
        view.mark(name, frozenset(cells))
    if cells := clue + safe + mine + guess:
        view.reveal(cells[0])


def mark_answer(view: BoardView, answer: Proof | Guess | None) -> None:
    if isinstance(answer, Proof):
        mark(view, answer.clues, answer.safe, answer.mines)
    else:
        mark(view, guess=(answer.cell,) if answer else ())
