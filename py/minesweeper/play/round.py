"""One board, from before its mines are placed to the end of its game."""

from enum import Enum

from minesweeper.play.clock import Clock
from minesweeper.rules.board import Board, Logic
from minesweeper.rules.game import Game, Status
from minesweeper.rules.layout import Layout
from minesweeper.rules.moves import (
    Flag,
    Lost,
    Move,
    Open,
    Opened,
    Outcome,
    Question,
    Unchanged,
    Won,
)
from minesweeper.rules.position import Face, Position


class Stage(Enum):
    FRESH = "fresh"
    RUNNING = "running"
    PAUSED = "paused"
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
        self.has_opened = False
        self._is_dealt = False
        # Until the deal, marks go on a stand-in, in which nothing is ever opened.
        self._game = Game(Layout(board.grid, frozenset(range(board.mines))))

    @property
    def stage(self) -> Stage:
        if not self._is_dealt:
            return Stage.FRESH
        return Stage.PAUSED if self.clock.is_paused else _STAGES[self._game.status]

    @property
    def is_over(self) -> bool:
        return self._game.status is not Status.PLAYING

    @property
    def is_under_way(self) -> bool:
        return self._is_dealt and not self.is_over

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def shown(self) -> Position:
        """The position, of which a pause gives nothing away."""
        if self.clock.is_paused:
            grid = self.board.grid
            return Position(grid, self.board.mines, bytes([Face.HIDDEN]) * grid.area)
        return self.position

    def needs_layout(self, move: Move) -> bool:
        """Whether this is the first open, which waits for the mines to be placed."""
        return (
            not self._is_dealt
            and isinstance(move, Open)
            and self.position.face(move.cell) is Face.HIDDEN
        )

    def begin(self, layout: Layout, now_ms: float) -> None:
        marks = self.position
        self._game = Game(layout, marks.showing(Face.FLAG))
        for cell in marks.questions:
            self._game.play(Question(cell))
        self._is_dealt = True
        self.clock.start(now_ms)

    def play(self, move: Move, now_ms: float) -> Outcome:
        if self.clock.is_paused or self.needs_layout(move):
            return Unchanged()
        self.cursor = move.cell
        outcome = self._game.play(move)
        self.has_opened |= isinstance(outcome, Opened | Won | Lost)
        if isinstance(outcome, Won | Lost):
            self.clock.stop(now_ms)
        return outcome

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
