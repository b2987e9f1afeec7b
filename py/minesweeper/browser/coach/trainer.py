"""Training mode: an unproven move is held back while a proven one exists."""

from minesweeper.browser.controller import Controller
from minesweeper.browser.help.marks import mark
from minesweeper.coach.checks import hold_back
from minesweeper.coach.marks import rings_of
from minesweeper.jobs import finish
from minesweeper.rules.moves import Move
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
        if not (objection := finish(hold_back(move, current.position))):
            controller.play(move, is_vetted=True)
            return
        controller.cancel()
        self._has_marks = True
        mark(controller.view, rings_of(objection.evidence))
        controller.point_out(lambda point: words.held_back(objection, point))

    def _wipe(self) -> None:
        if self._has_marks:
            self._has_marks = False
            mark(self._controller.view)
