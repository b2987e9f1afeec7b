"""One game on one layout."""

from collections.abc import Iterable
from enum import Enum
from functools import cached_property
from re import finditer
from typing import Self

from minesweeper.rules import moves
from minesweeper.rules.errors import wrong_type
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Flag, Move, Open, Outcome, Question
from minesweeper.rules.position import Face, Position

_HIDDEN, _FLAG = int(Face.HIDDEN), int(Face.FLAG)
# A game's own face for a hidden cell with a question mark, which then goes as the cell opens.
_QUESTION = len(Face)
_CLOSED = bytes([_HIDDEN, _QUESTION])
_UNMARKED = bytes.maketrans(bytes([_QUESTION]), bytes([_HIDDEN]))
_MARKS = Flag, Question
_FLAGGED, _UNFLAGGED, _UNCHANGED = moves.Flagged(), moves.Unflagged(), moves.Unchanged()


class Status(Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Game:
    """A game that takes moves, and shows its layout only through `position` and `face`.

    A move costs no more than the cells that it opens. So the end of a game is worked out only
    when its position is asked for, and a loss changes nothing that an undo must put back.
    """

    def __init__(self, layout: Layout, flags: Iterable[Cell] = ()) -> None:
        self.status = Status.PLAYING
        self._grid = layout.grid
        self._mines = layout.mines
        self._numbers = layout.numbers()
        self._safe_left = layout.grid.area - len(layout.mines)
        self._faces = bytearray([Face.HIDDEN]) * layout.grid.area
        self._fatal_cells: list[Cell] = []
        for cell in flags:
            self.play(Flag(cell))

    @cached_property
    def position(self) -> Position:
        is_playing = self.status is Status.PLAYING
        faces = bytes(self._faces if is_playing else self._last_faces())
        if _QUESTION not in faces:
            return Position(self._grid, len(self._mines), faces)
        questions = frozenset(at.start() for at in finditer(b"%c" % _QUESTION, faces) if is_playing)
        return Position(self._grid, len(self._mines), faces.translate(_UNMARKED), questions)

    def __str__(self) -> str:
        return str(self.position)

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()

    def face(self, cell: Cell) -> Face:
        """Return a cell's face as `position` has it, without the cost of a whole position."""
        if self.status is not Status.PLAYING:
            return self.position.face(cell)
        return Face.HIDDEN if self.has_question(cell) else Face(self._faces[cell])

    def has_question(self, cell: Cell) -> bool:
        self._grid.check(cell)
        return self._faces[cell] == _QUESTION and self.status is Status.PLAYING

    def play(self, move: Move) -> Outcome:
        if not isinstance(move, Move):
            raise wrong_type("a move, such as Open(cell) or Flag(cell)", move)
        cell = move.cell
        self._grid.check(cell)
        if self.status is not Status.PLAYING:
            return _UNCHANGED
        vars(self).pop("position", None)
        face = self._faces[cell]
        if face < _HIDDEN:
            return _UNCHANGED if isinstance(move, _MARKS) else self._chord(cell)
        if isinstance(move, Flag):
            self._faces[cell] = _HIDDEN if face == _FLAG else _FLAG
            return _UNFLAGGED if face == _FLAG else _FLAGGED
        if isinstance(move, Question):
            self._faces[cell] = _HIDDEN if face == _QUESTION else _QUESTION
            return moves.Questioned(face != _QUESTION)
        return self._open([cell]) if face != _FLAG and isinstance(move, Open) else _UNCHANGED

    def move_mines(self, layout: Layout) -> None:
        """Go on with another layout, which must have as many mines and fit every open cell."""
        self._mines, self._numbers = layout.mines, layout.numbers()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _faces=self._faces.copy())
        return twin

    def undo_loss(self) -> None:
        """Take back the move that lost, if one did."""
        if self.status is Status.LOST:
            self.status = Status.PLAYING
            vars(self).pop("position", None)

    def _chord(self, cell: Cell) -> Outcome:
        faces, around = self._faces, self._grid.neighbours(cell)
        closed = [other for other in around if faces[other] in _CLOSED]
        if closed and [faces[other] for other in around].count(_FLAG) == faces[cell]:
            return self._open(closed)
        return _UNCHANGED

    def _open(self, cells: list[Cell]) -> Outcome:
        if not self._mines.isdisjoint(cells):
            self.status, self._fatal_cells = Status.LOST, cells
            return moves.Lost(tuple(cell for cell in cells if cell in self._mines))
        opened = self._flood(cells)
        self._safe_left -= len(opened)
        if self._safe_left == 0:
            self.status = Status.WON
            return moves.Won()
        return moves.Opened(tuple(opened))

    def _flood(self, seeds: list[Cell]) -> list[Cell]:
        """Open `seeds` and the regions of the blanks among them. Return all that opened."""
        faces, numbers = self._faces, self._numbers
        for cell in seeds:
            faces[cell] = numbers[cell]
        blanks = [cell for cell in seeds if not numbers[cell]]
        return seeds + self._grid.flood(blanks, faces, numbers, _CLOSED) if blanks else seeds

    def _last_faces(self) -> bytearray:
        """Return the faces of a game that is over, with its mines shown."""
        end = self.copy()
        faces, mine_face, flagged_face = end._faces, int(Face.MINE), int(Face.FLAGGED_MINE)
        is_won = self.status is Status.WON
        for mine in self._mines:
            faces[mine] = flagged_face if is_won or faces[mine] == _FLAG else mine_face
        if not is_won:
            end._flood([cell for cell in self._fatal_cells if cell not in self._mines])
            for mine in self._mines.intersection(self._fatal_cells):
                faces[mine] = Face.HIT_MINE
        return faces.replace(bytes([_FLAG]), bytes([Face.WRONG_FLAG]))
