"""Starts the solver's features, each of which adds its commands to the controller."""

from contextlib import ExitStack

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import JsObject
from minesweeper.browser.help.autoplay import Autoplay
from minesweeper.browser.help.dealer import Dealer
from minesweeper.browser.help.hint_button import HintButton
from minesweeper.browser.help.odds_overlay import OddsOverlay
from minesweeper.browser.help.solver_client import SolverClient


class Help:
    def __init__(self, owner: ExitStack, controller: Controller, build: JsObject) -> None:
        self.solver = SolverClient(owner, build)
        self.dealer = Dealer(controller, self.solver)
        HintButton(controller, self.solver)
        OddsOverlay(controller, self.solver)
        Autoplay(owner, controller, self.solver)
