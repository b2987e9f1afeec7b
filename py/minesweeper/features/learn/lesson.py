"""A lesson on the board."""

from functools import partial

from minesweeper.app import App, Button, Buttons, Handlers, commands, handles, hooks
from minesweeper.coach.lessons import BOARDS, Lesson
from minesweeper.coach.replies import Remark, Reply
from minesweeper.features import learn
from minesweeper.features.learn import words
from minesweeper.features.learn.exercise import Exercise
from minesweeper.features.learn.progress import changing_progress
from minesweeper.rules import Cell, Move, Position
from minesweeper.wording import labels, speech

_FIRST_BOARD = "easy"


@handles(learn.LESSON)
def _open(app: App, name_or_link: str) -> None:
    """Put a lesson on the board. One that was left half done goes on."""
    name = name_or_link.removeprefix(learn.LESSON_LINK)
    if name not in BOARDS:
        app.tell(words.no_such_lesson())
    elif (left := app.last(LessonMode, learn.LESSON_LINK + name)) and not left.is_done:
        if left is not app.mode:
            left.way_back = app.mode.way_back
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
        self.address = learn.LESSON_LINK + lesson.name
        self.title = words.LESSONS[lesson.name].title()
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
            again = Button(labels.start_again(), is_main=self.is_done)
            return {**buttons, learn.NEXT_EXERCISE: again}
        if not self.is_done:
            return buttons
        if self.lesson.is_guided:
            game = Button("" if self._is_table_free else words.back_to_game(), is_main=True)
            onward = Button(words.next_lesson(), is_main=False)
            return {**buttons, learn.NEXT_EXERCISE: onward, learn.FIRST_GAME: game}
        onward_label = words.next_lesson() if self.lesson.following else words.all_lessons()
        return {**buttons, learn.NEXT_EXERCISE: Button(onward_label, is_main=True)}

    def handlers(self) -> Handlers:
        yield from super().handlers()
        yield learn.FIRST_GAME.to(self._play_a_game)

    @property
    def _is_table_free(self) -> bool:
        """True if a new game would displace neither one under way nor a board that was given."""
        game, host = self.app.game, self.app.host
        return (game.is_over or not game.record.layout) and not (host.preset or host.board)

    def _play_a_game(self) -> None:
        if self._is_table_free:
            self.app.run(commands.CHOOSE_BOARD, _FIRST_BOARD)
        else:
            self.app.show_game()
            self.app.announce(speech.back_at_game())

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
        lesson, key = self.lesson, labels.key_name(self.app.settings.keys[1])
        sentence = partial(
            words.lesson_reply, lesson, reply, touch=touch, flag_mode=flag_mode, flag_key=key
        )
        number = "" if self.app.host.is_only_a_lesson else words.lesson_number(lesson.name)
        self.show_reply(reply, words.lesson_headline(lesson, reply), sentence, number)
