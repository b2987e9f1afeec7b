"""What lessons and drills share: a board that takes only proven moves, and explains the rest."""

from collections.abc import Callable
from functools import partial

from minesweeper.browser.coach.thinker import wipe
from minesweeper.browser.controller import Controller
from minesweeper.browser.help.marks import mark, mark_answer
from minesweeper.coach.checks import Fault, object_to
from minesweeper.jobs import finish
from minesweeper.play.commands import Command
from minesweeper.play.round import Exhibit
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Move
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Proof
from minesweeper.wording import coaching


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

    def accepts(self, move: Move, position: Position) -> bool:
        """A move that is not accepted is explained."""
        self._controller.table.round.cursor = move.cell
        wipe(self._controller)
        self._controller.show()
        if not (objection := finish(object_to(move, position))):
            return True
        answer = objection.evidence
        if objection.fault is not Fault.UNPROVEN:
            mark_answer(self._controller.view, answer)
        elif isinstance(answer, Proof):
            mark(self._controller.view, answer.clues)
        self._controller.point_out(partial(coaching.objection, objection))
        return False

    def finish(self) -> None:
        self._next.classList.add("primary")
