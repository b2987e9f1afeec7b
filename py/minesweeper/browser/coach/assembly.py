"""Starts the coach's features, each of which adds its commands to the controller."""

from contextlib import ExitStack
from functools import partial

from minesweeper.browser.coach.analysis import Analysis
from minesweeper.browser.coach.drills import Drills
from minesweeper.browser.coach.exercises import Exercises
from minesweeper.browser.coach.learn import LearnDialog
from minesweeper.browser.coach.lessons import Lessons
from minesweeper.browser.coach.review import ReviewPanel
from minesweeper.browser.coach.thinker import wipe
from minesweeper.browser.coach.trainer import Trainer
from minesweeper.browser.coach.verdict import VerdictPanel
from minesweeper.browser.controller import Controller
from minesweeper.browser.extras.replay import Replay
from minesweeper.browser.keeper import Keeper


class Coach:
    def __init__(
        self, owner: ExitStack, controller: Controller, keeper: Keeper, replay: Replay
    ) -> None:
        controller.on_new_round.append(partial(wipe, controller))
        exercises = Exercises(controller)
        self.verdict = VerdictPanel(controller)
        self.trainer = Trainer(controller)
        self.analysis = Analysis(owner, controller)
        self.lessons = Lessons(controller, exercises)
        LearnDialog(owner, controller, self.lessons, Drills(controller, keeper, exercises))
        ReviewPanel(owner, controller, replay)
