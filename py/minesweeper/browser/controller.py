"""Turns what the player asked for into a change at the table, then shows, says and sounds it."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from random import Random

from minesweeper.browser import settings
from minesweeper.browser.board_picker import BoardPicker
from minesweeper.browser.board_view import BoardView
from minesweeper.browser.dashboard import Dashboard
from minesweeper.browser.dom import Element, JsObject, aria_bool, listen, now_ms
from minesweeper.browser.live_region import LiveRegion
from minesweeper.browser.no_guess_switch import NoGuessSwitch
from minesweeper.browser.note import Note
from minesweeper.browser.solver_client import SolverClient
from minesweeper.browser.sound import Sound
from minesweeper.play.commands import Command
from minesweeper.play.cursor import Direction, step
from minesweeper.play.pressed import pressed_cells
from minesweeper.play.table import Table
from minesweeper.rules.board import Board, Logic
from minesweeper.rules.moves import Flag, Flagged, Move, Open
from minesweeper.solver.answers import NoGuessDeal
from minesweeper.solver.messages import Task
from minesweeper.wording import help as words
from minesweeper.wording import speech
from minesweeper.wording.cells import cell_name
from minesweeper.wording.pointing import ByMark, ByPlace


class Controller:
    """Features add themselves to `commands`, `on_change` and `on_cancel`."""

    def __init__(self, owner: ExitStack, root: Element, build: JsObject) -> None:
        self.table = Table(settings.last_board(), Random(), settings.no_guess())
        self.view = BoardView(owner, root, self.table.round.position, self.table.round.cursor)
        self.dashboard = Dashboard(owner, root, self.table)
        self.voice = LiveRegion(root.querySelector(".voice"))
        self.note = Note(root)
        self.solver = SolverClient(owner, build)
        self.commands: dict[Command, Callable[[], object]] = {
            Command.NEW_GAME: lambda: self._pick_board(self.table.round.board),
            Command.TAKE_BACK: self._take_back,
            Command.CANCEL: self._cancel_aloud,
        }
        self.on_change: list[Callable[[], object]] = []
        """Called when the position has changed."""
        self.on_cancel: list[Callable[[], object]] = []
        """Called when the player takes over from whatever was under way."""
        self._picker = BoardPicker(owner, root, self._pick_board)
        self._no_guess = NoGuessSwitch(owner, root, self._pick_logic)
        self._sound = Sound(owner, on=settings.sound_is_on())
        self._sound_button = root.querySelector(".sound")
        self._sound_button.setAttribute("aria-pressed", aria_bool(self._sound.on))
        listen(owner, self._sound_button, "click", lambda _: self._toggle_sound())
        self._show()

    def play(self, move: Move) -> None:
        """The player's own move."""
        if self.table.round.is_over:
            self.voice.say(speech.GAME_OVER)
        elif self.solver.is_asking(Task.DEAL):
            self.voice.say(words.STILL_DEALING)
        else:
            self.cancel()
            self._play([move])

    def play_for_player(self, moves: list[Move], *, quietly: bool = False) -> None:
        """The solver's moves. A flag in their way comes off, and what is done is skipped."""
        self.table.round.is_assisted = True
        self._play(self.table.round.clear_way(moves), quietly=quietly)
        self.view.reveal(self.table.round.cursor)

    def press(self, pending: Move | None) -> None:
        """Show the cells that a held button or finger is about to open."""
        current = self.table.round
        # A new game from the keyboard can shrink the board under a held button.
        if current.is_over or (pending and pending.cell >= current.board.grid.area):
            pending = None
        self.view.mark("pressed", pressed_cells(current.position, pending))

    def run(self, command: Command) -> None:
        if command in self.commands:
            self.commands[command]()
        else:
            self._use_cursor(command)

    def tell(self, text: str) -> None:
        self.note.show(text)
        self.voice.say(text)

    def point_out(self, sentence: Callable[[ByPlace], str]) -> None:
        """The note names cells by their marks, and the voice by their places."""
        position = self.table.round.position
        self.note.show(sentence(ByMark(position)))
        self.voice.say(sentence(ByPlace(position)))

    def cancel(self) -> None:
        self.solver.cancel(Task.DEAL)
        self.view.mark("dealing", frozenset())
        self.note.clear()
        for listener in self.on_cancel:
            listener()

    def _cancel_aloud(self) -> None:
        self.cancel()
        self.voice.say(words.CANCELLED)

    def _play(self, moves: list[Move], *, quietly: bool = False) -> None:
        current, now = self.table.round, now_ms()
        before = current.position
        played = []
        for move in moves:
            if current.logic and current.needs_layout(move):
                self._deal(move, current.logic)
                return
            if not current.is_over:
                played.append((move, self.table.play(move, now)))
        if not played:
            return
        self._show()
        if current.position != before:
            self._changed()
        if current.is_over or not quietly:
            self.voice.say(
                speech.after_moves(played, current.position, current.clock.elapsed_ms(now))
            )
        self._sound.play(played[-1][1])
        if settings.help_was_used():
            self.solver.warm_up()

    def _deal(self, move: Move, logic: Logic) -> None:
        self.view.mark("dealing", frozenset([move.cell]))
        self.note.show(words.DEALING, waiting=True)
        self.solver.ask(
            Task.DEAL,
            *(self.table.round.board, move.cell, logic),
            done=partial(self._begin, move),
            failed=self._fail_to_deal,
            progress=self.note.progress,
        )

    def _begin(self, move: Move, dealt: NoGuessDeal) -> None:
        self.view.mark("dealing", frozenset())
        self.table.round.begin(dealt.layout, now_ms())
        self._play([move])
        if dealt.repaired and not self.table.round.is_over:
            self.note.show(words.REPAIRED)

    def _fail_to_deal(self, error: ValueError | None) -> None:
        self.cancel()
        self.tell(words.NO_BOARD if error else words.SOLVER_FAILED)

    def _use_cursor(self, command: Command) -> None:
        self.dashboard.show_cursor(visible=True)
        if command.direction:
            self._move_cursor(command.direction)
            self.view.reveal(self.table.round.cursor)
        else:
            cursor = self.table.round.cursor
            self.view.reveal(cursor)
            self.play(Flag(cursor) if command is Command.FLAG else Open(cursor))

    def _move_cursor(self, direction: Direction) -> None:
        current = self.table.round
        grid = current.board.grid
        cell = step(grid, current.cursor, direction)
        if cell == current.cursor:
            self.voice.say(speech.edge(direction))
            return
        current.cursor = cell
        self._show()
        if not self.view.has_focus:  # With focus, the reader names the cell by itself.
            self.voice.say(cell_name(grid, cell, current.position.face(cell)))

    def _pick_board(self, board: Board) -> None:
        self._new_game(board, self.table.round.logic)

    def _pick_logic(self, logic: Logic | None) -> None:
        self._new_game(self.table.round.board, logic)

    def _new_game(self, board: Board, logic: Logic | None) -> None:
        self.table.new_game(board, logic)
        self._change_game(speech.new_game(board, logic, can_take_back=self.table.can_take_back))

    def _take_back(self) -> None:
        if self.table.take_back():
            self._change_game(speech.taken_back(self.table.round.position))
        else:
            self.voice.say(speech.NOTHING_TO_TAKE_BACK)

    def _change_game(self, sentence: str) -> None:
        settings.remember_board(self.table.round.board, self.table.round.logic)
        self.cancel()
        self.press(None)
        self._show()
        self._changed()
        self.view.focus()
        self.voice.say(sentence)

    def _toggle_sound(self) -> None:
        self._sound.on = not self._sound.on
        settings.remember_sound(on=self._sound.on)
        self._sound_button.setAttribute("aria-pressed", aria_bool(self._sound.on))
        self.voice.say(speech.sound(on=self._sound.on))
        self._sound.play(Flagged())

    def _changed(self) -> None:
        self.note.clear()
        for listener in self.on_change:
            listener()

    def _show(self) -> None:
        current = self.table.round
        self.view.show(current.position, current.cursor)
        self._picker.show(current.board)
        self._no_guess.show(current.logic)
        self.dashboard.show()
        if current.logic:
            self.solver.warm_up()
