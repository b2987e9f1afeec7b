"""Training mode: an unproven move is held back while a proven one exists."""

from minesweeper.browser.controller import Controller
from minesweeper.browser.help.marks import mark
from minesweeper.coach.checks import object_to
from minesweeper.jobs import finish
from minesweeper.rules.moves import Move
from minesweeper.solver.answers import Proof
from minesweeper.wording import coaching as words


class Trainer:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._has_marks = False
        controller.on_cancel.append(self._wipe)

    def vet(self, move: Move) -> None:
        """In one go, so that moves stay in the order in which they were made."""
        controller, current = self._controller, self._controller.table.round
        if not current.is_under_way:
            return
        controller.note_help()  # Even a move that is let through has been confirmed.
        objection = finish(object_to(move, current.position))
        if not (objection and isinstance(objection.evidence, Proof)):
            controller.play(move, is_vetted=True)
            return
        controller.cancel()
        self._has_marks = True
        mark(controller.view, objection.evidence.clues)
        controller.point_out(lambda point: f"Held back. {words.nudge(objection, point)}")

    def _wipe(self) -> None:
        if self._has_marks:
            self._has_marks = False
            mark(self._controller.view)
