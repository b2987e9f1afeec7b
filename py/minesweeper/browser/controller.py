"""Turns what the player asked for into a change at the table, then shows, says and sounds it."""

from contextlib import ExitStack
from random import SystemRandom

from minesweeper.browser import settings
from minesweeper.browser.board_picker import BoardPicker
from minesweeper.browser.board_view import BoardView
from minesweeper.browser.dashboard import Dashboard
from minesweeper.browser.dom import Element, aria_bool, listen, now_ms
from minesweeper.browser.live_region import LiveRegion
from minesweeper.browser.sound import Sound
from minesweeper.play.commands import Command
from minesweeper.play.cursor import Direction, step
from minesweeper.play.pressed import pressed_cells
from minesweeper.play.table import Table
from minesweeper.rules.board import Board
from minesweeper.rules.moves import Flag, Flagged, Move, Open
from minesweeper.wording import speech
from minesweeper.wording.cells import cell_name


class Controller:
    def __init__(self, owner: ExitStack, root: Element) -> None:
        self.table = Table(settings.last_board(), SystemRandom())
        self.view = BoardView(owner, root, self.table.round.position, self.table.round.cursor)
        self.dashboard = Dashboard(owner, root, self.table)
        self._picker = BoardPicker(owner, root, self._new_game)
        self._voice = LiveRegion(root.querySelector(".voice"))
        self._sound = Sound(owner, on=settings.sound_is_on())
        self._sound_button = root.querySelector(".sound")
        self._sound_button.setAttribute("aria-pressed", aria_bool(self._sound.on))
        listen(owner, self._sound_button, "click", lambda _: self._toggle_sound())
        self._show()

    def play(self, move: Move) -> None:
        current, now = self.table.round, now_ms()
        if current.is_over:
            self._voice.say(speech.GAME_OVER)
            return
        outcome = self.table.play(move, now)
        self._show()
        elapsed_ms = current.clock.elapsed_ms(now)
        self._voice.say(speech.after_move(move, outcome, current.position, elapsed_ms))
        self._sound.play(outcome)

    def press(self, pending: Move | None) -> None:
        """Show the cells that a held button or finger is about to open."""
        current = self.table.round
        # A new game from the keyboard can shrink the board under a held button.
        if current.is_over or (pending and pending.cell >= current.board.grid.area):
            pending = None
        self.view.mark("pressed", pressed_cells(current.position, pending))

    def run(self, command: Command) -> None:
        if command is Command.NEW_GAME:
            self._new_game(self.table.round.board)
        elif command is Command.TAKE_BACK:
            self._take_back()
        else:
            self._use_cursor(command)

    def _use_cursor(self, command: Command) -> None:
        self.dashboard.show_cursor(visible=True)
        if command.direction:
            self._move_cursor(command.direction)
            self.view.reveal_cursor()
        else:
            self.view.reveal_cursor()
            cursor = self.table.round.cursor
            self.play(Flag(cursor) if command is Command.FLAG else Open(cursor))

    def _move_cursor(self, direction: Direction) -> None:
        current = self.table.round
        grid = current.board.grid
        cell = step(grid, current.cursor, direction)
        if cell == current.cursor:
            self._voice.say(speech.edge(direction))
            return
        current.cursor = cell
        self._show()
        if not self.view.has_focus:  # With focus, the reader names the cell by itself.
            self._voice.say(cell_name(grid, cell, current.position.face(cell)))

    def _new_game(self, board: Board) -> None:
        self.table.new_game(board)
        self._change_game(speech.new_game(board, can_take_back=self.table.can_take_back))

    def _take_back(self) -> None:
        if self.table.take_back():
            self._change_game(speech.taken_back(self.table.round.position))
        else:
            self._voice.say(speech.NOTHING_TO_TAKE_BACK)

    def _change_game(self, sentence: str) -> None:
        settings.remember_board(self.table.round.board)
        self.press(None)
        self._show()
        self.view.focus()
        self._voice.say(sentence)

    def _toggle_sound(self) -> None:
        self._sound.on = not self._sound.on
        settings.remember_sound(on=self._sound.on)
        self._sound_button.setAttribute("aria-pressed", aria_bool(self._sound.on))
        self._voice.say(speech.sound(on=self._sound.on))
        self._sound.play(Flagged())

    def _show(self) -> None:
        current = self.table.round
        self.view.show(current.position, current.cursor)
        self._picker.show(current.board)
        self.dashboard.show()
