"""A lesson on the board."""

from functools import partial

from minesweeper.browser.coach.exercises import Exercises
from minesweeper.browser.controller import Controller
from minesweeper.browser.extras.progress_store import changing_progress
from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.coach.replies import Remark, Reply
from minesweeper.play.commands import Command
from minesweeper.rules.moves import Move
from minesweeper.wording import lessons as words
from minesweeper.wording import speech


class Lessons:
    def __init__(self, controller: Controller, exercises: Exercises) -> None:
        self._controller, self._exercises = controller, exercises

    def start(self, name: str) -> None:
        if name not in BOARDS:
            self._controller.tell(words.no_such_lesson())
            return
        lesson = self._lesson = Lesson(name)
        self._exhibit = self._exercises.put(
            lesson.position,
            on_move=self._play,
            show_me=lambda: self._show(lesson.show_way()),
            go_on=self._go_on,
            cursor=lesson.cursor,
        )
        self._show(lesson.introduce())

    def _play(self, move: Move) -> None:
        self._exhibit.cursor = move.cell
        reply = self._lesson.play(move)
        self._show(reply)
        if reply.remark is Remark.DONE:
            with changing_progress() as progress:
                progress.finish_lesson(self._lesson.name)
        elif reply.outcome:
            position, facing = self._lesson.position, self._controller.view.facing
            self._controller.voice.add(speech.after_move(move, reply.outcome, position, facing, 0))

    def _show(self, reply: Reply) -> None:
        controller, lesson = self._controller, self._lesson
        self._exercises.show(self._exhibit, lesson.position, reply)
        touch, flag_mode = controller.dashboard.is_touch, controller.table.flag_mode
        controller.point_out(
            partial(words.lesson_reply, lesson, reply, touch=touch, flag_mode=flag_mode)
        )

    def _go_on(self) -> None:
        if following := self._lesson.following:
            self.start(following)
        else:
            self._controller.run(Command.LEARN)
