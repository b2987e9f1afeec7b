"""One game on one layout."""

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
        """Open `seeds` and the regions of the blanks among them. Return all that opened."""
        faces, numbers, steps = self._faces, self._numbers, self._grid.steps
        hidden = int(Face.HIDDEN)
        opened = list(seeds)
        for cell in seeds:
            faces[cell] = numbers[cell]
        stack = [cell for cell in seeds if not numbers[cell]]
        while stack:
            blank = stack.pop()
            for step in steps[blank]:
                cell = blank + step
                if faces[cell] == hidden:
                    faces[cell] = numbers[cell]
                    opened.append(cell)
                    if not numbers[cell]:
                        stack.append(cell)
        return opened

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
