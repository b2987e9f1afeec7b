"""A hint in steps: where to look, then why, then the move."""

from functools import partial

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import set_text
from minesweeper.browser.help.marks import mark
from minesweeper.browser.help.solver_client import SolverClient
from minesweeper.coach.marks import marks_of, rings_of
from minesweeper.play.commands import Command
from minesweeper.play.round import Stage
from minesweeper.records.record import Act
from minesweeper.rules.moves import Flag, Open
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.messages import Task
from minesweeper.wording import help as words
from minesweeper.wording import hints, speech


class HintButton:
    def __init__(self, controller: Controller, solver: SolverClient) -> None:
        self._controller, self._solver = controller, solver
        self._label = controller.root.querySelector("[data-command=hint] span")
        self._answer: Proof | Guess | None = None
        self._is_explained = False
        controller.commands[Command.HINT] = self._advance
        controller.on_change.append(self._forget)
        controller.on_cancel.append(self._forget)

    def _advance(self) -> None:
        controller, current = self._controller, self._controller.table.round
        if current.stage is Stage.EXHIBIT:
            controller.voice.say(words.NOT_IN_A_GAME)
        elif current.is_over:
            controller.voice.say(speech.GAME_OVER)
        elif current.stage is Stage.FRESH:
            self._solver.warm_up()
            if not controller.waiting_move:
                controller.tell(
                    words.FIRST_MOVE if current.start is None else words.START_AT_THE_MARK
                )
        elif self._answer and self._is_explained:
            self._play(self._answer)
        elif self._answer:
            self._explain(self._answer)
        elif not self._solver.is_asking(Task.HINT):
            controller.cancel()
            controller.preferences.change("help-used", "on")
            controller.note.show(words.THINKING, waiting=True)
            self._solver.ask(
                Task.HINT, current.position, current.cursor, done=self._point, failed=self._fail
            )

    def _point(self, answer: Proof | Guess) -> None:
        self._answer = answer
        self._controller.note_down(Act.HELP)
        if isinstance(answer, Guess):
            self._explain(answer)
            return
        mark(self._controller.view, rings_of(answer))
        self._controller.point_out(partial(hints.where_to_look, answer))
        set_text(self._label, words.HINT_WHY)

    def _explain(self, answer: Proof | Guess) -> None:
        self._is_explained = True
        mark(self._controller.view, marks_of(answer, self._controller.table.round.position))
        self._controller.point_out(partial(hints.explain, answer))
        set_text(self._label, words.HINT_PLAY)

    def _play(self, answer: Proof | Guess) -> None:
        if isinstance(answer, Guess):
            self._controller.play_for_player([Open(answer.cell)])
        else:
            self._controller.play_for_player([*map(Flag, answer.mines), *map(Open, answer.safe)])

    def _fail(self, _: ValueError | None) -> None:
        self._controller.tell(words.SOLVER_FAILED)

    def _forget(self) -> None:
        self._solver.cancel(Task.HINT)
        if self._answer:
            self._answer, self._is_explained = None, False
            mark(self._controller.view)
            set_text(self._label, words.HINT)
