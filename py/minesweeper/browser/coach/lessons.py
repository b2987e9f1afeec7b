"""A lesson on the board."""

from minesweeper.browser.coach.exercises import Exercises
from minesweeper.browser.coach.thinker import wipe
from minesweeper.browser.controller import Controller
from minesweeper.browser.extras.progress_store import changing_progress
from minesweeper.browser.help.marks import mark, mark_answer
from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.jobs import finish
from minesweeper.play.commands import Command
from minesweeper.rules.moves import Move, Unchanged
from minesweeper.solver.answers import Proof
from minesweeper.solver.odds import find_odds
from minesweeper.wording import hints, speech
from minesweeper.wording import lessons as words
from minesweeper.wording.pointing import ByPlace


class Lessons:
    def __init__(self, controller: Controller, exercises: Exercises) -> None:
        self._controller, self._exercises = controller, exercises

    def start(self, name: str) -> None:
        if name not in BOARDS:
            self._controller.tell(words.NO_SUCH_LESSON)
            return
        lesson = self._lesson = Lesson(name)
        self._exhibit = self._exercises.put(
            lesson.position,
            on_move=self._play,
            show_me=self._show_way,
            go_on=self._go_on,
            cursor=next(iter(lesson.ringed), None),
        )
        task = words.LESSONS[name].task
        if name == "basics":
            self._show_way(task)
            return
        mark(self._controller.view, lesson.ringed)
        self._controller.note.show(task)
        rings = ByPlace(lesson.position, self._controller.view.facing).numbers(lesson.ringed)
        self._controller.voice.say(f"{task} {rings and f'Ringed: {rings}.'}")

    def _play(self, move: Move) -> None:
        controller, lesson = self._controller, self._lesson
        if lesson.is_done:
            controller.tell(words.lesson_done(lesson.name))
            return
        if not self._exercises.accepts(move, lesson.position):
            return
        mark(controller.view, lesson.ringed)
        if lesson.wants_a_chord(move):
            controller.tell(words.USE_A_CHORD)
            return
        outcome = lesson.play(move)
        self._exhibit.set(lesson.position)
        controller.show()
        if lesson.is_done:
            self._finish()
        elif lesson.name == "basics":
            self._show_way()
        else:
            said = speech.after_move(move, outcome, lesson.position, controller.view.facing, 0)
            controller.voice.say(said)
            task = words.LESSONS[lesson.name].task
            controller.note.show(task if outcome == Unchanged() else f"Right. {task}")

    def _finish(self) -> None:
        controller, lesson = self._controller, self._lesson
        wipe(controller)
        if lesson.name == "guessing":
            controller.view.overlay(finish(find_odds(lesson.position)))
        with changing_progress() as progress:
            progress.lessons = list(dict.fromkeys([*progress.lessons, lesson.name]))
        self._exercises.finish()
        controller.tell(words.lesson_done(lesson.name))

    def _show_way(self, introduction: str = "") -> None:
        controller, lesson = self._controller, self._lesson
        if lesson.is_done or not (answer := lesson.way_on()):
            return
        mark_answer(controller.view, answer)
        how = ""
        if lesson.name == "basics" and isinstance(answer, Proof):
            how = words.how_to(answer, touch=controller.dashboard.is_touch)
        controller.point_out(
            lambda point: f"{introduction} {hints.explain(answer, point)} {how}".strip()
        )

    def _go_on(self) -> None:
        names = list(BOARDS)
        if following := names[names.index(self._lesson.name) + 1 :]:
            self.start(following[0])
        else:
            self._controller.run(Command.LEARN)
