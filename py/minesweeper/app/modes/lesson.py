"""A lesson on the board."""

from functools import partial

from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.library.progress import changing_progress
from minesweeper.app.modes.exercise import Exercise
from minesweeper.app.view import Button, Buttons
from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.coach.replies import Remark, Reply
from minesweeper.rules.grid import Cell
from minesweeper.rules.moves import Move
from minesweeper.rules.position import Position
from minesweeper.wording import labels, speech
from minesweeper.wording import lessons as words


def start_lesson(
    app: App, name: str = "", *, afresh: bool = False, takes_focus: bool = True
) -> None:
    """One that was left half done goes on."""
    left = app.bookmarks.get(f"#lesson={name}")
    if name not in BOARDS:
        app.tell(words.no_such_lesson())
    elif isinstance(left, LessonMode) and not (afresh or left.is_done):
        app.enter(left)
    else:
        app.enter(LessonMode(app, Lesson(name)), takes_focus=takes_focus)


class LessonMode(Exercise):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self.lesson = lesson
        self.address, number = f"#lesson={lesson.name}", list(BOARDS).index(lesson.name) + 1
        self.title = words.LESSONS[lesson.name].title()
        if not app.host.is_only_a_lesson:
            self.title = labels.lesson_title(number, len(BOARDS), self.title)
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
            app.say(deed, follows=True)

    def show_way(self) -> None:
        self.reply(self.lesson.show_way())

    def buttons(self) -> Buttons:
        buttons = super().buttons()
        if self.app.host.is_only_a_lesson:
            return {**buttons, Command.NEXT_EXERCISE: Button(labels.start_again())}
        return buttons

    def go_on(self) -> None:
        if self.app.host.is_only_a_lesson:
            start_lesson(self.app, self.lesson.name, afresh=True)
        elif following := self.lesson.following:
            start_lesson(self.app, following)
        else:
            self.app.run(Command.LEARN)

    def keep_up(self) -> None:
        """What to tap or click depends on the device and on the dig/flag switch."""
        if self._input != (self.app.screen.is_touch, self.app.flag_mode):
            self.reply(self._reply)

    def reply(self, reply: Reply) -> None:
        self._reply = reply
        self._input = touch, flag_mode = self.app.screen.is_touch, self.app.flag_mode
        self.show_reply(
            reply, partial(words.lesson_reply, self.lesson, reply, touch=touch, flag_mode=flag_mode)
        )


COMMANDS: Commands = {Command.LESSON: start_lesson}
