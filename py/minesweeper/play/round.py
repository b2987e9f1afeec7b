"""One board, from before its mines are placed to the end of its game."""

from dataclasses import replace
from enum import Enum

from minesweeper.play.clock import Clock
from minesweeper.play.stance import Stance
from minesweeper.records.record import ACTS, Act, Entry, Origin, Record, played
from minesweeper.rules import Board, Cell, Face, Game, Layout, Logic, Position, Status
from minesweeper.rules.moves import Flag, Move, Open, Outcome, Question, Unchanged


class Stage(Enum):
    FRESH = "fresh"
    RUNNING = "running"
    PAUSED = "paused"
    WON = "won"
    LOST = "lost"


_STAGES = {Status.PLAYING: Stage.RUNNING, Status.WON: Stage.WON, Status.LOST: Stage.LOST}


class Round:
    """A game in play, which goes on from whatever its record holds and adds to it."""

    def __init__(
        self, record: Record, now_ms: float = 0, game: Game | None = None, *, is_void: bool = False
    ) -> None:
        """Take up `record`. A caller that has played it through in slices passes that `game`."""
        self.record = record
        self.cursor = record.board.grid.centre if record.start is None else record.start
        self.stance: Stance | None = None
        """The player's set-up of the board, which is None until the game has been shown."""
        self.help = {cell for _, act, cell in record.entries if act is Act.HELP}
        """The cell of each hint that was given, and None for any other help."""
        self.is_paused_by_hand = False
        self.is_void = is_void
        """True if the game is not to be stored: it was a stray, or is a copy of a stored one."""
        self.clock = Clock()
        self._game = game or played(record)
        self._last_was_idle_mark = False
        self.has_opened = self.is_over or self.position.has_open_cell
        if self.has_opened:
            self.clock.start(now_ms - record.clock_ms)
        if self.is_over:
            self.clock.stop(now_ms)

    @property
    def board(self) -> Board:
        return self.record.board

    @property
    def logic(self) -> Logic | None:
        """The logic that solves a no-guess board, or None for a board dealt at random."""
        return self.record.logic

    @property
    def stage(self) -> Stage:
        if not self.has_opened:
            return Stage.FRESH
        return Stage.PAUSED if self.clock.is_paused else _STAGES[self._game.status]

    @property
    def is_over(self) -> bool:
        return self._game.status is not Status.PLAYING

    @property
    def is_assisted(self) -> bool:
        return bool(self.help)

    @property
    def is_under_way(self) -> bool:
        return self.has_opened and not self.is_over

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def shown(self) -> Position:
        """The position that the player sees, in which a pause hides every cell."""
        if self.clock.is_paused:
            grid = self.board.grid
            return Position(grid, self.board.mines, bytes([Face.HIDDEN]) * grid.area)
        return self.position

    @property
    def start(self) -> Cell | None:
        """The cell to mark on a board that came with its mines."""
        return None if self.has_opened else self.record.start

    def needs_layout(self, move: Move) -> bool:
        """Return whether `move` is the first open, which waits for the mines to be placed."""
        return self.record.layout is None and self.opens(move)

    def misses_start(self, move: Move) -> bool:
        """Return whether `move` starts a no-guess or Fair board away from its marked cell."""
        must_start_there = self.logic is not None or self.record.is_fair
        return must_start_there and self.start not in (None, move.cell) and self.opens(move)

    def begin(self, layout: Layout, start: Cell | None) -> None:
        """Lay the mines: before the first open or, to fit all that is open, in a Fair game."""
        self.record.layout, self.record.start = layout, start
        self._game.move_mines(layout)

    def play(self, move: Move, now_ms: float, act: Act | None = None) -> Outcome:
        if self.clock.is_paused or self.is_over or self.needs_layout(move):
            return Unchanged()
        if not self.has_opened and self.opens(move):
            self.has_opened = True
            self.clock.start(now_ms)
        chords = isinstance(move, Open) and self.position.face(move.cell).is_open
        self.note(act or (Act.CHORD if chords else ACTS[type(move)]), now_ms, move.cell)
        outcome = self._game.play(move)
        self._last_was_idle_mark = isinstance(move, Flag | Question) and outcome == Unchanged()
        if self.is_over:
            self.clock.stop(now_ms)
        return outcome

    def note(self, act: Act, now_ms: float, cell: Cell | None = None) -> None:
        if self.is_over or (act is Act.JOIN and not self._last_was_idle_mark):
            return
        if act is Act.HELP:
            self.help.add(cell)
        self.record.clock_ms = self.clock.elapsed_ms(now_ms)
        self.record.entries.append(Entry(self.record.clock_ms, act, cell))

    def pause(self, now_ms: float, *, by_hand: bool = False) -> None:
        if self.stage is Stage.RUNNING:
            self.clock.pause(now_ms)
            self.is_paused_by_hand = by_hand

    def resume(self, now_ms: float) -> None:
        if self.stage is Stage.PAUSED:
            self.note(Act.PAUSE, now_ms)  # Only now: a game that was left for good had no pause.
            self.clock.resume(now_ms)
            self.is_paused_by_hand = False

    def record_with_loss_undone(self) -> Record:
        """Return a practice game that goes on from before the fatal move. This one stays lost."""
        entries = [*self.record.entries, Entry(self.record.clock_ms, Act.UNDO)]
        if self.record.is_fair:
            del entries[-2:]  # Once the mines have moved again, that move might replay as safe.
        return replace(self.record, id="", origin=Origin.PRACTICE, entries=entries)

    def clear_way(self, moves: list[Move]) -> list[Move]:
        """Return `moves` fitted to the flags, so that none unflags a mine or chords."""
        position = self.position
        plain: list[Move] = []
        for move in moves:
            face = position.face(move.cell)
            if face is Face.HIDDEN:
                plain.append(move)
            elif face is Face.FLAG and isinstance(move, Open):
                plain += [Flag(move.cell), move]
        return plain

    def opens(self, move: Move) -> bool:
        return isinstance(move, Open) and self.position.face(move.cell) is Face.HIDDEN
