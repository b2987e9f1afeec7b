"""One game on one layout."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from re import finditer
from typing import Self

from minesweeper.rules import moves
from minesweeper.rules.errors import wrong_type
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import Chord, Flag, Move, Open, Outcome, Question
from minesweeper.rules.position import Face, Position

_HIDDEN, _FLAG = int(Face.HIDDEN), int(Face.FLAG)
# A game's own face for a hidden cell with a question mark, which then goes as the cell opens.
_QUESTION = len(Face)
_CLOSED = bytes([_HIDDEN, _QUESTION])
_UNMARKED = bytes.maketrans(bytes([_QUESTION]), bytes([_HIDDEN]))
_FLAGGED, _UNFLAGGED, _UNCHANGED = moves.Flagged(), moves.Unflagged(), moves.Unchanged()


class Status(Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


_PLAYING = Status.PLAYING


class Game:
    """A game that takes moves, and shows its layout only through `position` and `face`.

    A move costs no more than the cells that it opens. So the end of a game is worked out only
    when its position is asked for, and a loss changes nothing that an undo must put back.
    """

    def __init__(self, layout: Layout, flags: Iterable[Cell] = ()) -> None:
        self.status = Status.PLAYING
        self._grid, self._steps = layout.grid, layout.grid.steps
        self._mines = layout.mines
        self._numbers = layout.numbers()
        self._safe_left = layout.grid.area - len(layout.mines)
        self._faces = bytearray([Face.HIDDEN]) * layout.grid.area
        self._fatal_cells: list[Cell] = []
        self._position: Position | None = None
        for cell in flags:
            self.play(Flag(cell))

    @property
    def position(self) -> Position:
        if self._position is None:
            self._position = self._new_position()
        return self._position

    def _new_position(self) -> Position:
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
        for kind, play in PLAYS.items():
            if isinstance(move, kind):
                self._grid.check(move.cell)
                return play(self, move.cell)
        raise wrong_type("a move, such as Open(cell) or Flag(cell)", move)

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
            self.status, self._position = Status.PLAYING, None

    def _flag(self, cell: Cell) -> Outcome:
        face = self._faces[cell]
        if face < _HIDDEN or self.status is not _PLAYING:
            return _UNCHANGED
        self._faces[cell], self._position = _HIDDEN if face == _FLAG else _FLAG, None
        return _UNFLAGGED if face == _FLAG else _FLAGGED

    def _question(self, cell: Cell) -> Outcome:
        face = self._faces[cell]
        if face < _HIDDEN or self.status is not _PLAYING:
            return _UNCHANGED
        self._faces[cell], self._position = _HIDDEN if face == _QUESTION else _QUESTION, None
        return moves.Questioned(face != _QUESTION)

    def _open(self, cell: Cell) -> Outcome:
        face = self._faces[cell]
        if face < _HIDDEN:
            return self._chord(cell)
        return self._dig([cell]) if face != _FLAG and self.status is _PLAYING else _UNCHANGED

    def _chord(self, cell: Cell) -> Outcome:
        faces, closed, flags = self._faces, [], 0
        for step in self._steps[cell]:
            if (face := faces[cell + step]) == _FLAG:
                flags += 1
            elif face >= _HIDDEN:
                closed.append(cell + step)
        is_due = closed and flags == faces[cell] and self.status is _PLAYING
        return self._dig(closed) if is_due else _UNCHANGED

    def _dig(self, cells: list[Cell]) -> Outcome:
        self._position = None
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
        faces, numbers, blanks = self._faces, self._numbers, []
        for cell in seeds:
            faces[cell] = number = numbers[cell]
            if not number:
                blanks.append(cell)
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


def skim(game: Game, are_opens: Iterable[object], cells: list[Cell | None]) -> Iterator[int]:
    """Play the moves that open just one number, as most do, at a fifth of the cost of `play`.

    The place of each other move is yielded in its turn, for the caller to play.
    """
    faces, numbers, mines = game._faces, game._numbers, game._mines
    for index, is_open in enumerate(are_opens):
        if (
            is_open
            and (cell := cells[index]) is not None
            and faces[cell] == _HIDDEN
            and numbers[cell]
            and cell not in mines
            and game._safe_left > 1
            and game.status is _PLAYING
        ):
            faces[cell], game._position = numbers[cell], None
            game._safe_left -= 1
        else:
            yield index


PLAYS: dict[type[Move], Callable[[Game, Cell], Outcome]] = {
    Open: Game._open,
    Flag: Game._flag,
    Chord: Game._chord,
    Question: Game._question,
}
"""What `Game.play` does for each kind of move, for long walks whose cells are checked already."""
