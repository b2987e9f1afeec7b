"""One board, from before its mines are placed to the end of its game."""

from enum import Enum

from minesweeper.play.clock import Clock
from minesweeper.rules.board import Board, Logic
from minesweeper.rules.game import Game, Status
from minesweeper.rules.grid import Cell
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import (
    Flag,
    Flagged,
    Lost,
    Move,
    Open,
    Outcome,
    Unchanged,
    Unflagged,
    Won,
)
from minesweeper.rules.position import Face, Position


class Stage(Enum):
    FRESH = "fresh"
    RUNNING = "running"
    WON = "won"
    LOST = "lost"


_STAGES = {Status.PLAYING: Stage.RUNNING, Status.WON: Stage.WON, Status.LOST: Stage.LOST}


class Round:
    def __init__(self, board: Board, logic: Logic | None = None) -> None:
        self.board = board
        self.logic = logic
        """Set for a no-guess board, whose layout must come from the solver."""
        self.is_assisted = False
        self.cursor = board.grid.centre
        self.clock = Clock()
        self._game: Game | None = None
        self._early_flags: set[Cell] = set()

    @property
    def stage(self) -> Stage:
        return _STAGES[self._game.status] if self._game else Stage.FRESH

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.WON, Stage.LOST)

    @property
    def position(self) -> Position:
        if self._game:
            return self._game.position
        faces = bytearray([Face.HIDDEN]) * self.board.grid.area
        for cell in self._early_flags:
            faces[cell] = Face.FLAG
        return Position(self.board.grid, self.board.mines, bytes(faces))

    def needs_layout(self, move: Move) -> bool:
        """Whether this is the first open, which waits for the mines to be placed."""
        return not self._game and isinstance(move, Open) and move.cell not in self._early_flags

    def begin(self, layout: Layout, now_ms: float) -> None:
        self._game = Game(layout, self._early_flags)
        self.clock.start(now_ms)

    def play(self, move: Move, now_ms: float) -> Outcome:
        self.cursor = move.cell
        if self._game:
            outcome = self._game.play(move)
            if isinstance(outcome, Won | Lost):
                self.clock.stop(now_ms)
            return outcome
        if isinstance(move, Flag):
            self._early_flags ^= {move.cell}
            return Flagged() if move.cell in self._early_flags else Unflagged()
        return Unchanged()

    def clear_way(self, moves: list[Move]) -> list[Move]:
        """Moves that do no more than flag or open: none unflags a mine, and none chords."""
        position = self.position
        plain: list[Move] = []
        for move in moves:
            face = position.face(move.cell)
            if face is Face.HIDDEN:
                plain.append(move)
            elif face is Face.FLAG and isinstance(move, Open):
                plain += [Flag(move.cell), move]
        return plain
