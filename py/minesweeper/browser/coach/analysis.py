"""The analysis board: any position, edited in place or as text, with its odds and proofs."""

from contextlib import ExitStack
from dataclasses import replace

from minesweeper.browser.coach.thinker import Thread, think, wipe
from minesweeper.browser.controller import Controller
from minesweeper.browser.dialogs import Dialog
from minesweeper.browser.dom import Event, listen
from minesweeper.browser.help.marks import mark
from minesweeper.coach.analysis import analyse, painted
from minesweeper.play.commands import Command
from minesweeper.play.round import Exhibit
from minesweeper.records.formats.boards import write_mine
from minesweeper.records.position_text import PositionTextError, read_position
from minesweeper.rules.moves import Flag, Move
from minesweeper.rules.position import Face, Position
from minesweeper.wording import keeping
from minesweeper.wording import lessons as words
from minesweeper.wording.catalogue import sentences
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
        self._thread.start(self._explain(afterwards=words.analysis_help()))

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
            self._controller.tell(words.mines_are_a_number())

    def _touch(self, move: Move) -> None:
        self._exhibit.cursor = move.cell
        if isinstance(move, Flag):
            is_flag = self._exhibit.position.face(move.cell) is Face.FLAG
            self._paint(Face.HIDDEN if is_flag else Face.FLAG)
        elif self._brush.value:
            self._paint(Face(int(self._brush.value)))
        else:
            self._controller.show()
            self._thread.start(self._explain(about_cursor=True))

    def _type(self, event: Event) -> None:
        exhibit = self._controller.table.exhibit
        is_plain = not (event.ctrlKey or event.altKey or event.metaKey)
        if exhibit and exhibit.name == "analysis" and is_plain and event.key in _TYPED:
            event.preventDefault()
            self._paint(_TYPED[event.key])

    def _paint(self, face: Face) -> None:
        cell = self._exhibit.cursor
        self._change(painted(self._exhibit.position, cell, face))
        self._controller.voice.say(
            f"{cell_name(self._exhibit.position, self._controller.view.facing, cell)}."
        )

    def _change(self, position: Position) -> None:
        self._exhibit.set(position)
        wipe(self._controller)
        self._controller.show()
        self._thread.start(self._explain())

    async def _explain(self, *, about_cursor: bool = False, afterwards: str = "") -> None:
        controller, exhibit = self._controller, self._exhibit
        found = await think(analyse(exhibit.position, exhibit.cursor, about_cursor=about_cursor))
        controller.view.overlay(found.odds)
        mark(controller.view, found.marks)
        controller.point_out(lambda point: sentences(words.analysis(found, point), afterwards))


def _as_text(position: Position) -> str:
    return write_mine(position).decode()
