"""Puts the coach's marks on the board."""

from dataclasses import fields

from minesweeper.browser.board_view import BoardView
from minesweeper.coach.marks import Marks


def mark(view: BoardView, marks: Marks | None = None) -> None:
    """These, and no others."""
    marks = marks or Marks()
    for kind in fields(marks):
        view.mark(kind.name, frozenset(getattr(marks, kind.name)))
    if marks.cells:
        view.reveal(marks.cells[0])
