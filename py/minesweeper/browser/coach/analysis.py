"""The analysis board: any position, edited in place or as text, with its odds and proofs."""

from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from minesweeper.browser.coach.thinker import Thread, think, wipe
from minesweeper.browser.controller import Controller
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Event, listen
from minesweeper.browser.help.marks import mark, mark_answer
from minesweeper.coach.grades import prove
from minesweeper.play.commands import Command
from minesweeper.play.round import Exhibit
from minesweeper.records.formats.boards import write_mine
from minesweeper.records.position_text import PositionTextError, read_position
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Flag, Move
from minesweeper.rules.position import Face, Position
from minesweeper.solver.adviser import best_guess
from minesweeper.solver.answers import ContradictionError, Guess, Proof
from minesweeper.solver.odds import examine, odds_of
from minesweeper.wording import hints, keeping
from minesweeper.wording import lessons as words
from minesweeper.wording.cells import cell_name

_TYPED = {str(number): Face(number) for number in range(9)}
_TYPED |= {"Backspace": Face.HIDDEN, "Delete": Face.HIDDEN}


class Analysis:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
        self._thread = Thread(controller)
        self._dialog = Dialog(owner, controller, "position")
        self._brush = controller.root.querySelector(".brush")
        self._mines = controller.root.querySelector(".analysis-tools input")
        controller.commands |= {Command.ANALYSE: self._analyse_board, Command.EDIT_TEXT: self._edit}
        listen(owner, self._dialog.find("form"), "submit", self._take_text)
        listen(owner, self._mines, "input", lambda _: self._take_mines())
        listen(owner, controller.view.element, "keydown", self._type)

    def open(self, position: Position) -> None:
        self._exhibit = Exhibit("analysis", position, self._touch)
        self._controller.exhibit(self._exhibit)
        self._mines.value = position.mines
        self._thread.start(self._explain(None, afterwards=words.ANALYSIS_HELP))

    def _analyse_board(self) -> None:
        if self._controller.table.round.is_under_way:
            self._controller.note_help()
        self.open(read_position(_as_text(self._controller.table.round.position)))

    def _edit(self) -> None:
        self._dialog.find("textarea").value = _as_text(self._exhibit.position)
        self._dialog.open()

    def _take_text(self, event: Event) -> None:
        event.preventDefault()
        try:
            self.open(read_position(self._dialog.find("textarea").value))
        except PositionTextError as error:
            self._dialog.say(keeping.cannot_open("the position", error))

    def _take_mines(self) -> None:
        text = self._mines.value.strip()
        if text.isdecimal() and len(text) < 6:
            self._change(replace(self._exhibit.position, mines=int(text)))
        else:
            self._thread.drop()
            self._controller.tell(words.MINES_ARE_A_NUMBER)

    def _touch(self, move: Move) -> None:
        self._exhibit.cursor = move.cell
        if isinstance(move, Flag):
            is_flag = self._exhibit.position.face(move.cell) is Face.FLAG
            self._paint(Face.HIDDEN if is_flag else Face.FLAG)
        elif self._brush.value:
            self._paint(Face(int(self._brush.value)))
        else:
            self._controller.show()
            self._thread.start(self._explain(move.cell))

    def _type(self, event: Event) -> None:
        exhibit = self._controller.table.exhibit
        is_plain = not (event.ctrlKey or event.altKey or event.metaKey)
        if exhibit and exhibit.name == "analysis" and is_plain and event.key in _TYPED:
            event.preventDefault()
            self._paint(_TYPED[event.key])

    def _paint(self, face: Face) -> None:
        position, cell = self._exhibit.position, self._exhibit.cursor
        faces = position.faces[:cell] + bytes([face]) + position.faces[cell + 1 :]
        self._change(replace(position, faces=faces))
        self._controller.voice.say(
            f"{cell_name(self._exhibit.position, self._controller.view.facing, cell)}."
        )

    def _change(self, position: Position) -> None:
        self._exhibit.set(position)
        wipe(self._controller)
        self._controller.show()
        self._thread.start(self._explain(None))

    async def _explain(self, cell: Cell | None, afterwards: str = "") -> None:
        """One cell or, for none or an open one, the best move."""
        controller, position = self._controller, self._exhibit.position
        try:
            result = await think(examine(position))
        except ContradictionError as error:
            mark(controller.view, error.clues)
            controller.point_out(partial(words.impossible, error))
            return
        odds = odds_of(result)
        controller.view.overlay(odds)
        answer: Proof | Guess | None
        if cell is None or position.face(cell).is_open:
            if odds.safe:
                answer = await think(prove(position, odds, odds.safe, self._exhibit.cursor))
            else:
                answer = await think(best_guess(result))
            otherwise = words.NOTHING_LEFT
        else:
            proven = (odds.safe | odds.mines) & {cell}
            answer = await think(prove(position, odds, proven, cell))
            otherwise = words.uncertain(odds, cell)
        mark_answer(controller.view, answer)
        controller.point_out(
            lambda point: (
                f"{hints.explain(answer, point) if answer else otherwise} {afterwards}".strip()
            )
        )


def _as_text(position: Position) -> str:
    return write_mine(position).decode()
