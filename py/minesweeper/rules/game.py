"""One game on one layout."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import cached_property

from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import (
    Flag,
    Flagged,
    Lost,
    Move,
    Open,
    Opened,
    Outcome,
    Question,
    Questioned,
    Unchanged,
    Unflagged,
    Won,
)
from minesweeper.rules.position import Face, Position

_HIDDEN = int(Face.HIDDEN)
_HIDDEN_RUN, _BLANK_RUN = (re.compile(b"%c+" % face) for face in (Face.HIDDEN, Face.BLANK))


class Status(Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Game:
    """Takes moves, and tells nothing of its layout but through `position`."""

    def __init__(self, layout: Layout, flags: Iterable[Cell] = ()) -> None:
        self.status = Status.PLAYING
        self._grid = layout.grid
        self._mines = layout.mines
        self._layout = layout
        self._safe_left = layout.grid.area - len(layout.mines)
        self._faces = bytearray([Face.HIDDEN]) * layout.grid.area
        self._questions: frozenset[Cell] = frozenset()
        self._before_loss: Game | None = None
        for cell in flags:
            self.play(Flag(cell))

    @cached_property
    def _numbers(self) -> bytearray:
        return self._layout.numbers()

    @cached_property
    def position(self) -> Position:
        return Position(self._grid, len(self._mines), bytes(self._faces), self._questions)

    def play(self, move: Move) -> Outcome:
        try:
            return self._play(move)
        finally:
            vars(self).pop("position", None)

    def _play(self, move: Move) -> Outcome:
        self._grid.check(move.cell)
        if self.status is not Status.PLAYING:
            return Unchanged()
        if isinstance(move, Flag):
            return self._toggle_flag(move.cell)
        if isinstance(move, Question):
            return self._toggle_question(move.cell)
        face = self._faces[move.cell]
        if face <= Face.EIGHT:
            return self._chord(move.cell)
        if face == Face.HIDDEN and isinstance(move, Open):
            return self._open([move.cell])
        return Unchanged()

    def copy(self) -> "Game":
        twin = Game.__new__(Game)
        vars(twin).update(vars(self), _faces=self._faces.copy())
        return twin

    def undo_loss(self) -> None:
        """Take back the move that lost, if one did."""
        if self._before_loss:
            vars(self).pop("position", None)
            vars(self).update(vars(self._before_loss.copy()))

    def _toggle_flag(self, cell: Cell) -> Outcome:
        if self._faces[cell] == Face.HIDDEN:
            self._faces[cell] = Face.FLAG
            self._questions -= {cell}
            return Flagged()
        if self._faces[cell] == Face.FLAG:
            self._faces[cell] = Face.HIDDEN
            return Unflagged()
        return Unchanged()

    def _toggle_question(self, cell: Cell) -> Outcome:
        if self._faces[cell] <= Face.EIGHT:
            return Unchanged()
        self._faces[cell] = Face.HIDDEN
        self._questions ^= {cell}
        return Questioned(cell in self._questions)

    def _chord(self, cell: Cell) -> Outcome:
        position = self.position
        hidden = position.around(cell, Face.HIDDEN)
        if hidden and len(position.around(cell, Face.FLAG)) == position.face(cell):
            return self._open(hidden)
        return Unchanged()

    def _open(self, cells: list[Cell]) -> Outcome:
        if hit := tuple(cell for cell in cells if cell in self._mines):
            self._before_loss = self.copy()
        opened = self._flood([cell for cell in cells if cell not in self._mines])
        self._safe_left -= len(opened)
        if self._questions:
            self._questions = self._questions.difference(opened)
        if hit:
            self._lose(hit)
            return Lost(hit)
        if self._safe_left == 0:
            self._win()
            return Won()
        return Opened(tuple(opened))

    def _flood(self, seeds: list[Cell]) -> list[Cell]:
        """Open `seeds` and the regions of the blanks among them. Return all that opened.

        It goes by runs along the rows: cell by cell, 200×200 would take several frames.
        """
        faces, numbers, width = self._faces, self._numbers, self._grid.width
        opened = list(seeds)
        for cell in seeds:
            faces[cell] = numbers[cell]
        blank_runs = [(cell, cell + 1) for cell in seeds if not numbers[cell]]
        while blank_runs:
            left, right = self._reach(*blank_runs.pop())
            for shift in (-width, 0, width):
                for hidden in _HIDDEN_RUN.finditer(faces, left + shift, right + shift):
                    start, stop = hidden.span()
                    faces[start:stop] = numbers[start:stop]
                    opened += range(start, stop)
                    blank_runs += (run.span() for run in _BLANK_RUN.finditer(numbers, start, stop))
        return opened

    def _reach(self, start: Cell, stop: Cell) -> tuple[Cell, Cell]:
        """A run of blanks, widened over the hidden blanks in its row and then by one cell more."""
        faces, numbers, width = self._faces, self._numbers, self._grid.width
        first = start - start % width
        while start > first and faces[start - 1] == _HIDDEN and not numbers[start - 1]:
            start -= 1
        while stop < first + width and faces[stop] == _HIDDEN and not numbers[stop]:
            stop += 1
        return max(first, start - 1), min(first + width, stop + 1)

    def _win(self) -> None:
        self.status = Status.WON
        self._questions = frozenset()
        for mine in self._mines:
            self._faces[mine] = Face.FLAGGED_MINE

    def _lose(self, hit: tuple[Cell, ...]) -> None:
        self.status = Status.LOST
        self._questions = frozenset()
        for mine in self._mines:
            self._faces[mine] = Face.FLAGGED_MINE if self._faces[mine] == Face.FLAG else Face.MINE
        for mine in hit:
            self._faces[mine] = Face.HIT_MINE
        self._faces = self._faces.replace(bytes([Face.FLAG]), bytes([Face.WRONG_FLAG]))
