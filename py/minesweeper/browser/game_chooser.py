"""Which game comes next: the remembered board, the page's `preset`, or the player's choice."""

from contextlib import ExitStack
from random import Random

from minesweeper.browser.board_picker import BoardPicker
from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Element, now_ms, on_attribute
from minesweeper.browser.no_guess_switch import NoGuessSwitch
from minesweeper.browser.storage import storage
from minesweeper.play.commands import Command
from minesweeper.play.round import Round
from minesweeper.play.table import Table
from minesweeper.records.record import Record
from minesweeper.rules.board import DEFAULT_BOARD, Board, Logic, board_to_fill
from minesweeper.wording import labels, speech


def first_table(host: Element) -> Table:
    logic = {each.value: each for each in Logic}.get(storage.read("no-guess"))
    try:
        board = Board.parse(host.getAttribute("preset") or storage.read("board"))
    except ValueError:
        board = DEFAULT_BOARD
    return Table(board, Random(), logic)


class GameChooser:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
        self._table = controller.table
        self._host = controller.root.host
        self._game = controller.root.querySelector(".game")
        self._filling = storage.read("fill")
        """The board that was last made to fill the screen."""
        self._picker = BoardPicker(owner, controller.root, self._pick_board, self._fill_screen)
        self._no_guess = NoGuessSwitch(owner, controller.root, self._pick_logic)
        controller.commands[Command.NEW_GAME] = lambda: self._pick_board(self._table.choice[0])
        controller.commands[Command.TAKE_BACK] = self._take_back
        controller.on_new_round.append(self._show)
        on_attribute(owner, self._host, "preset", self._follow_preset)
        self._show()
        self._follow_preset(is_new=False)

    def _follow_preset(self, *, is_new: bool = True) -> None:
        """The page's doing, so it neither speaks nor takes the focus."""
        if not (text := self._host.getAttribute("preset")):
            return
        try:
            board = Board.parse(text)
        except ValueError as error:
            self._controller.note.show(labels.unknown_preset(text, error))
            return
        if is_new and board != self._table.round.board:
            self._table.visit(Round(Record(board, logic=self._table.choice[1])), now_ms())
            self._controller.show_new_round()

    def _fill_screen(self) -> None:
        board = board_to_fill(*self._controller.view.viewport.room())
        self._filling = str(board)
        storage.write("fill", self._filling)
        self._controller.preferences.change("cell-size", "0")
        self._pick_board(board)

    def _pick_board(self, board: Board) -> None:
        is_another = board != self._table.round.board
        self._new_game(board, self._table.choice[1])
        if is_another:
            self._controller.view.viewport.bring_on_screen()

    def _pick_logic(self, logic: Logic | None) -> None:
        self._new_game(self._table.choice[0], logic)

    def _new_game(self, board: Board, logic: Logic | None) -> None:
        self._table.new_game(board, logic)
        self._change_game()
        facing, can_take_back = self._controller.view.facing, self._table.can_take_back
        self._controller.voice.say(
            speech.new_game(board, facing, logic, can_take_back=can_take_back)
        )

    def _take_back(self) -> None:
        if self._table.take_back(now_ms()):
            self._change_game()
            self._controller.voice.say(speech.taken_back(self._table.round.position))
        else:
            self._controller.voice.say(speech.NOTHING_TO_TAKE_BACK)

    def _change_game(self) -> None:
        board, logic = self._table.choice
        if not self._host.hasAttribute("preset"):
            storage.write("board", str(board))
        storage.write("no-guess", logic.value if logic else "off")
        self._controller.show_new_round()
        self._controller.view.focus()

    def _show(self) -> None:
        current = self._table.game
        fills = str(current.board) == self._filling
        self._game.classList.toggle("fill", fills)
        self._picker.show(current.board, fills=fills)
        self._no_guess.show(current.logic)
