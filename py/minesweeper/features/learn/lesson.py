"""A lesson on the board."""

from functools import partial

from minesweeper.app import App, Button, Buttons, handles, hooks
from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.coach.replies import Remark, Reply
from minesweeper.features import learn
from minesweeper.features.learn import words
from minesweeper.features.learn.exercise import Exercise
from minesweeper.features.learn.progress import changing_progress
from minesweeper.rules import Cell, Move, Position
from minesweeper.wording import labels, speech


@handles(learn.LESSON)
def _open(app: App, name_or_link: str) -> None:
    """Put a lesson on the board. One that was left half done goes on."""
    name = name_or_link.removeprefix(learn.LESSON_LINK)
    if name not in BOARDS:
        app.tell(words.no_such_lesson())
    elif (left := app.last(LessonMode, learn.LESSON_LINK + name)) and not left.is_done:
        app.enter(left)
    else:
        app.enter(LessonMode(app, Lesson(name)))


@handles(hooks.SHOW_LESSON)
def _show_hosted(app: App, name: str, takes_focus: bool) -> None:
    if name in BOARDS:
        app.enter(LessonMode(app, Lesson(name)), takes_focus=takes_focus)
    else:
        app.tell(words.unknown_on_page(name))


class LessonMode(Exercise):
    """The mode in which one lesson is played through."""

    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self.lesson = lesson
        self.address, number = learn.LESSON_LINK + lesson.name, list(BOARDS).index(lesson.name) + 1
        self.title = words.LESSONS[lesson.name].title()
        if not app.host.is_only_a_lesson:
            self.title = words.lesson_title(number, len(BOARDS), self.title)
        self._reply = lesson.introduce()
        self._input = False, False

    def begin(self) -> None:
        self.reply(self._reply)

    @property
    def position(self) -> Position:
        return self.lesson.position

    @property
    def first_cursor(self) -> Cell:
        return self.lesson.cursor

    def play(self, move: Move) -> None:
        app = self.app
        app.move_cursor(move.cell)
        self.reply(reply := self.lesson.play(move))
        if reply.remark is Remark.DONE:
            with changing_progress(app.ports.store) as progress:
                progress.finish_lesson(self.lesson.name)
        elif reply.outcome:
            deed = speech.after_move(move, reply.outcome, self.position, app.facing, 0)
            app.announce(deed, follows=True)

    def show_way(self) -> None:
        self.reply(self.lesson.show_way())

    def buttons(self) -> Buttons:
        buttons = super().buttons()
        if self.app.host.is_only_a_lesson:
            return {**buttons, learn.NEXT_EXERCISE: Button(labels.start_again())}
        return buttons

    def go_on(self) -> None:
        if self.app.host.is_only_a_lesson:
            _show_hosted(self.app, self.lesson.name, True)
        elif following := self.lesson.following:
            _open(self.app, following)
        else:
            self.app.run(learn.LEARN)

    def keep_up(self) -> None:
        """Say it again if the pointer or the dig/flag switch changes, as what to tap does too."""
        if self._input != (self.app.screen.is_touch, self.app.stance.flag_mode):
            self.reply(self._reply)

    def reply(self, reply: Reply) -> None:
        self._reply = reply
        self._input = touch, flag_mode = self.app.screen.is_touch, self.app.stance.flag_mode
        self.show_reply(
            reply, partial(words.lesson_reply, self.lesson, reply, touch=touch, flag_mode=flag_mode)
        )
