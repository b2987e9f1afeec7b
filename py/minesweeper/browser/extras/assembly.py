"""Starts every extra feature, each of which adds its commands to the controller."""

from contextlib import ExitStack

from minesweeper.browser.coach.assembly import Coach
from minesweeper.browser.controller import Controller
from minesweeper.browser.extras.aftermath import Aftermath
from minesweeper.browser.extras.backups import Backups
from minesweeper.browser.extras.daily import Daily
from minesweeper.browser.extras.menu import Menu
from minesweeper.browser.extras.opener import Opener
from minesweeper.browser.extras.replay import Replay
from minesweeper.browser.extras.sharing import Sharing
from minesweeper.browser.extras.statistics import Statistics
from minesweeper.browser.keeper import Keeper


class Extras:
    def __init__(self, owner: ExitStack, controller: Controller, keeper: Keeper) -> None:
        replay, daily = Replay(owner, controller), Daily(controller, keeper)
        self.coach = Coach(owner, controller, keeper, replay)
        self.opener = Opener(
            owner,
            controller,
            replay,
            daily,
            self.coach.analysis,
            Backups(owner, controller, keeper),
        )
        self.aftermath = Aftermath(controller, keeper, replay)
        Menu(owner, controller, keeper, daily)
        Statistics(owner, controller, keeper, replay)
        Sharing(owner, controller, replay, daily)
