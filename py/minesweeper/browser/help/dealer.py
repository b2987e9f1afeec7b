"""Has the solver find a no-guess board around the first click."""

from functools import partial

from minesweeper.browser.controller import Controller
from minesweeper.browser.help.solver_client import SolverClient
from minesweeper.rules.moves import Move
from minesweeper.solver.answers import NoGuessDeal
from minesweeper.solver.messages import Task
from minesweeper.wording import help as words


class Dealer:
    def __init__(self, controller: Controller, solver: SolverClient) -> None:
        self._controller, self._solver = controller, solver
        controller.on_cancel.append(partial(solver.cancel, Task.DEAL))

    def deal(self) -> None:
        """For the move that waits, unless it was cancelled while this code was loading."""
        controller, current = self._controller, self._controller.table.round
        if move := controller.waiting_move:
            self._solver.ask(
                Task.DEAL,
                *(current.board, move.cell, current.logic),
                done=partial(self._begin, move),
                failed=self._fail,
                progress=controller.note.progress,
            )

    def _begin(self, move: Move, dealt: NoGuessDeal) -> None:
        controller, current = self._controller, self._controller.table.round
        current.begin(dealt.layout, move.cell)
        controller.play_waiting_move()
        if dealt.repaired and not current.is_over:
            controller.note.show(words.REPAIRED)
        controller.keep_focus()

    def _fail(self, error: ValueError | None) -> None:
        self._controller.cancel()
        self._controller.tell(words.NO_BOARD if error else words.SOLVER_FAILED)
        self._controller.keep_focus()
