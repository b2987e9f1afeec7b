"""Shows each hidden cell's chance of a mine."""

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import aria_bool
from minesweeper.browser.help.solver_client import SolverClient
from minesweeper.play.commands import Command
from minesweeper.play.round import Stage
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Odds
from minesweeper.solver.messages import Task
from minesweeper.wording import help as words


class OddsOverlay:
    def __init__(self, controller: Controller, solver: SolverClient) -> None:
        self._controller, self._solver = controller, solver
        self._button = controller.root.querySelector("[data-command=odds]")
        self._is_on = False
        self._asked_about: Position | None = None
        controller.commands[Command.ODDS] = self._toggle
        controller.on_change.append(self._follow)

    def _toggle(self) -> None:
        self._switch(on=not self._is_on)
        if self._is_on:
            self._controller.preferences.change("help-used", "on")
            self._solver.warm_up()
            self._controller.tell(words.ODDS_ON)
        else:
            self._controller.note.clear()
            self._controller.voice.say(words.ODDS_OFF)

    def _switch(self, *, on: bool) -> None:
        self._is_on = on
        self._button.setAttribute("aria-pressed", aria_bool(on))
        self._follow()

    def _follow(self) -> None:
        controller, current = self._controller, self._controller.table.round
        is_wanted = self._is_on and current.stage is Stage.RUNNING
        # Flags prove nothing, so they change no odds.
        position = current.position.with_flags(()) if is_wanted else None
        if position == self._asked_about:
            return
        self._asked_about = position
        controller.view.overlay(None)
        self._solver.cancel(Task.ODDS)
        if position:
            self._solver.ask(Task.ODDS, position, done=self._show, failed=self._fail)

    def _show(self, odds: Odds) -> None:
        self._controller.note_help()
        self._controller.view.overlay(odds)
        if not odds.exact:
            self._controller.note.show(words.ODDS_NOT_EXACT)

    def _fail(self, _: ValueError | None) -> None:
        self._switch(on=False)
        self._controller.tell(words.SOLVER_FAILED)
