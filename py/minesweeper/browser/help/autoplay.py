"""“Watch it play”: the adviser makes the moves, at a pace that can be followed."""

from contextlib import ExitStack
from functools import partial

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Timer, aria_bool
from minesweeper.browser.help.solver_client import SolverClient
from minesweeper.play.commands import Command
from minesweeper.play.round import Stage
from minesweeper.records.record import Origin
from minesweeper.rules.moves import Move, Open
from minesweeper.solver.answers import Guess
from minesweeper.solver.messages import Task
from minesweeper.wording import help as words
from minesweeper.wording import hints

_MOVE_MS = 90
_GUESS_MS = 2500
_MOVES_IN_SIGHT = 12  # With more waiting, several are made at once.


class Autoplay:
    def __init__(self, owner: ExitStack, controller: Controller, solver: SolverClient) -> None:
        self._controller, self._solver = controller, solver
        self._button = controller.root.querySelector("[data-command=watch]")
        self._timer = Timer(owner, self._step)
        self._is_on = False
        self._moves: list[Move] = []
        controller.commands[Command.WATCH] = self._toggle
        controller.on_cancel.append(self._stop)

    def _toggle(self) -> None:
        controller, was_on = self._controller, self._is_on
        controller.cancel()
        if was_on:
            controller.voice.say(words.WATCH_OFF)
            return
        if controller.table.round.is_over:
            controller.run(Command.NEW_GAME)
        if not controller.table.round.has_opened:
            controller.table.round.record.origin = Origin.PRACTICE  # It is not the player's game.
        self._is_on = True
        self._button.setAttribute("aria-pressed", aria_bool(True))
        controller.voice.say(words.WATCH_ON)
        self._step()

    def _stop(self) -> None:
        if self._is_on:
            self._is_on, self._moves = False, []
            self._timer.stop()
            self._solver.cancel(Task.MOVES)
            self._controller.view.mark("guess", frozenset())
            self._button.setAttribute("aria-pressed", aria_bool(False))

    def _step(self) -> None:
        controller, current = self._controller, self._controller.table.round
        if current.is_over:
            self._stop()
        elif current.stage is Stage.FRESH:
            if not controller.waiting_move:
                first = current.board.grid.cell(3, 3) if current.start is None else current.start
                self._play([Open(first)])
            self._timer.start(_MOVE_MS)
        elif self._moves:
            count = 1 + len(self._moves) // _MOVES_IN_SIGHT
            now, self._moves = self._moves[:count], self._moves[count:]
            self._play(now)
            self._timer.start(_MOVE_MS)
        else:
            controller.note.show(words.THINKING, waiting=True)
            self._solver.ask(
                Task.MOVES, current.position, current.cursor, done=self._plan, failed=self._fail
            )

    def _plan(self, advice: list[Move] | Guess) -> None:
        if isinstance(advice, Guess):
            self._controller.view.mark("guess", frozenset([advice.cell]))
            self._controller.view.reveal(advice.cell)
            self._controller.point_out(partial(hints.explain, advice))
            self._moves = [Open(advice.cell)]
            self._timer.start(_GUESS_MS)
        else:
            self._moves = advice
            self._step()

    def _play(self, moves: list[Move]) -> None:
        self._controller.view.mark("guess", frozenset())
        self._controller.play_for_player(moves, quietly=True)

    def _fail(self, _: ValueError | None) -> None:
        self._stop()
        self._controller.tell(words.SOLVER_FAILED)
