"""What lessons and drills share: a board that shows their replies."""

from collections.abc import Callable

from minesweeper.browser.controller import Controller
from minesweeper.browser.help.marks import mark
from minesweeper.coach.replies import Remark, Reply
from minesweeper.play.commands import Command
from minesweeper.play.round import Exhibit
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Move
from minesweeper.rules.position import Position


class Exercises:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._next = controller.root.querySelector("[data-command=next-exercise]")

    def put(
        self,
        position: Position,
        *,
        on_move: Callable[[Move], object],
        show_me: Callable[[], object],
        go_on: Callable[[], object],
        cursor: Cell | None = None,
    ) -> Exhibit:
        exhibit = Exhibit("exercise", position, on_move)
        exhibit.cursor = exhibit.cursor if cursor is None else cursor
        self._controller.commands |= {Command.SHOW_ME: show_me, Command.NEXT_EXERCISE: go_on}
        self._controller.exhibit(exhibit)
        self._controller.view.reveal(exhibit.cursor)
        self._next.classList.remove("primary")
        return exhibit

    def show(self, exhibit: Exhibit, position: Position, reply: Reply) -> None:
        exhibit.set(position)
        self._controller.show()
        self._controller.view.overlay(reply.odds)
        mark(self._controller.view, reply.marks)
        if reply.remark is Remark.DONE:
            self._next.classList.add("primary")
