"""Turns what the player asked for into a change at the table, then shows and says it."""

from collections.abc import Callable
from contextlib import ExitStack

from minesweeper.browser.banner import Banner
from minesweeper.browser.board_view import BoardView
from minesweeper.browser.dashboard import Dashboard
from minesweeper.browser.dom import Element, Tasks, is_shown, now_ms
from minesweeper.browser.live_region import LiveRegion
from minesweeper.browser.note import Note
from minesweeper.browser.preferences import shared_preferences
from minesweeper.play.commands import Command
from minesweeper.play.intent import in_flag_mode, with_aids
from minesweeper.play.pressed import pressed_cells
from minesweeper.play.round import Exhibit, Round, Stage
from minesweeper.play.settings import Settings
from minesweeper.play.table import Table
from minesweeper.records.record import Act
from minesweeper.rules.moves import Flag, Move, Outcome
from minesweeper.wording import help as words
from minesweeper.wording import speech
from minesweeper.wording.pointing import ByMark, ByPlace


class Controller:
    """Features add themselves to `commands` and to the `on_` lists."""

    def __init__(self, owner: ExitStack, root: Element, table: Table) -> None:
        self.root = root
        self.table = table
        self.preferences = shared_preferences()
        self.view = BoardView(owner, root, table.round.position, table.round.cursor)
        self.dashboard = Dashboard(owner, root, table)
        self.voice = LiveRegion(root.querySelector(".voice"))
        self.note = Note(root)
        self.banner = Banner(owner, root, self.voice)
        self.tasks = Tasks(owner)
        self.waiting_move: Move | None = None
        """The first open of a no-guess board, until the solver has found one."""
        self.commands: dict[Command, Callable[[], object]] = {
            Command.CANCEL: self._cancel_aloud,
            Command.FLAG_MODE: self._switch_mode,
            Command.CLOSE: self._close_exhibit,
            Command.DISMISS: self.view.focus,
        }
        self.run_unloaded: Callable[[Command], object]
        """Runs a command of a feature that is not loaded yet."""
        self.vet: Callable[[Move], object]
        """In training mode, plays the move or holds it back."""
        self.on_show: list[Callable[[], object]] = []
        """Called when anything about the table may have changed."""
        self.on_change: list[Callable[[], object]] = []
        """Called when the position has changed."""
        self.on_move: list[Callable[[Move, Outcome], object]] = []
        """Called with the last of the moves that were just played."""
        self.on_deal_wanted: list[Callable[[], object]] = []
        self.on_start: list[Callable[[], object]] = []
        """Called when the first cell has been opened."""
        self.on_new_round: list[Callable[[], object]] = []
        """Called when another game has been put on the board."""
        self.on_cancel: list[Callable[[], object]] = []
        """Called when the player takes over from whatever was under way."""
        self.view.on_turn.append(lambda: self.voice.say(speech.turned(self.view.facing)))
        self.preferences.follow(owner, self._follow_settings)
        self.show()

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    def point(self, move: Move) -> None:
        """A move by finger or mouse, which the dig/flag switch may turn round."""
        self.play(self._by_mode(move))

    def play(self, move: Move, *, is_vetted: bool = False) -> None:
        """The player's own move."""
        current = self.table.round
        if isinstance(current, Exhibit):
            if self._is_on_board(move):
                current.on_move(move)
        elif current.is_over:
            self.voice.say(speech.GAME_OVER)
        elif self._is_on_board(move) and current.misses_start(move):
            self.tell(words.START_AT_THE_MARK)
            self._go_to_start()
        elif self.waiting_move:
            self.voice.say(words.STILL_DEALING)
        elif current.stage is not Stage.PAUSED and self._is_on_board(move):
            moves = with_aids(move, current.position, self.settings)
            if self.settings.training and current.has_opened and not is_vetted and moves == [move]:
                self.vet(move)
            else:
                self.cancel()
                self._play(moves, by_player=move)

    def play_for_player(self, moves: list[Move], *, quietly: bool = False) -> None:
        """The solver's moves. A flag in their way comes off, and what is done is skipped."""
        self.note_help()
        self._play(self.table.round.clear_way(moves), quietly=quietly)
        self.view.reveal(self.table.round.cursor)

    def play_waiting_move(self) -> None:
        if move := self.waiting_move:
            self._wait_with(None)
            self._play([move])

    def note_down(self, act: Act) -> None:
        """Add something that is no move to the game's record."""
        if self.table.round is self.table.game:
            self.table.game.note(act, now_ms())
            self.show()

    def note_help(self) -> None:
        if not self.table.round.is_assisted:
            self.note_down(Act.HELP)

    def visit(self, game: Round, sentence: str) -> None:
        """Put this game on the board. One that is under way waits."""
        self.table.visit(game, now_ms())
        self._change_scene()
        self._go_to_start()
        self.tell(sentence + (words.LAST_GAME_WAITS if self.table.can_take_back else ""))

    def exhibit(self, exhibit: Exhibit) -> None:
        self.table.show(exhibit, now_ms())
        self._change_scene()

    def press(self, pending: Move | None) -> None:
        """Show the cells that a held button or finger is about to open."""
        current = self.table.round
        is_live = pending and not current.is_over and self._is_on_board(pending)
        move = self._by_mode(pending) if pending and is_live else None
        self.view.mark("pressed", pressed_cells(current.position, move))

    def run(self, command: Command) -> None:
        if command in self.commands:
            self.commands[command]()
        else:
            self.run_unloaded(command)
        self.keep_focus()

    def tell(self, text: str) -> None:
        self.note.show(text)
        self.voice.say(text)

    def point_out(self, sentence: Callable[[ByPlace], str]) -> None:
        """The note names cells by their marks, and the voice by their places."""
        position, facing = self.table.round.position, self.view.facing
        self.note.show(sentence(ByMark(position, facing)))
        self.voice.say(sentence(ByPlace(position, facing)))
        self.view.uncover()
        self.keep_focus()

    def cancel(self) -> None:
        self._wait_with(None)
        self.note.clear()
        for listener in self.on_cancel:
            listener()

    def show(self) -> None:
        current = self.table.round
        self.view.show(current.shown, current.cursor)
        self.view.mark("start", frozenset([] if current.start is None else [current.start]))
        self.dashboard.show()
        for listener in self.on_show:
            listener()

    def changed(self, *, keep_note: bool = False) -> None:
        if not keep_note:
            self.note.clear()
        for listener in self.on_change:
            listener()

    def show_new_round(self) -> None:
        self.table.flag_mode = False  # The first move is always to dig.
        self.cancel()
        self.press(None)
        self.show()
        self.changed()
        for listener in self.on_new_round:
            listener()

    def keep_focus(self) -> None:
        """When the focused control has just been hidden, the board takes over."""
        focused = self.root.activeElement
        if focused and not self.view.has_focus and not is_shown(focused):
            self.view.focus()

    def _change_scene(self) -> None:
        if dialog := self.root.querySelector("dialog[open]"):
            dialog.close()
        self.show_new_round()
        self.view.focus()
        self.view.viewport.bring_on_screen()

    def _go_to_start(self) -> None:
        current = self.table.round
        if current.start is not None:
            current.cursor = current.start
            self.show()
            self.view.reveal(current.start)

    def _close_exhibit(self) -> None:
        self.table.exhibit = None
        self._change_scene()
        self.voice.say(speech.closed(is_paused=self.table.game.stage is Stage.PAUSED))

    def _by_mode(self, move: Move) -> Move:
        is_turned_round = self.table.flag_mode and self._is_on_board(move)
        return in_flag_mode(move, self.table.round.position) if is_turned_round else move

    def _is_on_board(self, move: Move) -> bool:
        """A new game from the keyboard can shrink the board under a held finger."""
        return move.cell < self.table.round.board.grid.area

    def _follow_settings(self, settings: Settings) -> None:
        self.view.dim_finished(on=settings.dim_finished)
        self.dashboard.hide_clock(hidden=settings.hide_clock)

    def _switch_mode(self) -> None:
        self.table.flag_mode = not self.table.flag_mode
        self.dashboard.show()
        self.voice.say(speech.mode(flags=self.table.flag_mode))

    def _cancel_aloud(self) -> None:
        self.cancel()
        self.voice.say(words.CANCELLED)

    def _play(
        self, moves: list[Move], *, by_player: Move | None = None, quietly: bool = False
    ) -> None:
        current, now = self.table.round, now_ms()
        before, starts = current.position, not current.has_opened
        played, act = [], None
        if by_player and not isinstance(by_player, Flag) and isinstance(moves[0], Flag):
            current.note(Act.IDLE_CHORD, now, by_player.cell)  # One click, for all the flags.
            act = Act.AIDED_FLAG
        for move in moves:
            if current.logic and current.needs_layout(move):
                self._ask_for_deal(move)
                return
            if not current.is_over:
                played.append((move, self.table.play(move, now, act)))
        if not played:
            return
        if by_player:
            current.cursor = by_player.cell
        self.show()
        if current.position != before:
            self.changed()
        if current.is_over or not quietly:
            elapsed_ms = current.clock.elapsed_ms(now)
            self.voice.say(
                speech.after_moves(played, current.position, self.view.facing, elapsed_ms)
            )
        if starts and current.has_opened:
            for started in self.on_start:
                started()
        for listener in self.on_move:
            listener(*played[-1])

    def _ask_for_deal(self, move: Move) -> None:
        self._wait_with(move)
        self.note.show(words.DEALING, waiting=True)
        for listener in self.on_deal_wanted:
            listener()

    def _wait_with(self, move: Move | None) -> None:
        self.waiting_move = move
        self.view.mark("dealing", frozenset([move.cell] if move else []))
