"""The page of lessons and drills."""

from typing import NamedTuple

from minesweeper.app import App, Command, Item, Mode, Page, commands, handles, hooks
from minesweeper.features import learn
from minesweeper.features.learn import pictures, words
from minesweeper.features.learn.pictures import Picture
from minesweeper.features.learn.progress import Progress, stored_progress
from minesweeper.solver.answers import Technique


class Topic(NamedTuple):
    """The button of a lesson or a drill."""

    title: str
    detail: str
    command: Command[str]
    value: str
    picture: Picture
    is_done: bool = False


class LearnPanel(NamedTuple):
    up_next: Item
    invitation: str
    """The words on the button that leads to `up_next`."""
    lessons: tuple[Topic, ...]
    drills: tuple[Topic, ...]


class Learn(Page):
    """The page that shows what to do next, and each lesson and drill with the player's progress."""

    name = "learn"
    place = learn.PLACE
    address = "#learn"
    panel: LearnPanel | None = None

    def begin(self) -> None:
        progress = stored_progress(self.app.ports.store)
        self.title = words.title()
        self.panel = LearnPanel(*_up_next(progress), _lessons(progress), _drills(progress))

    @property
    def way_back(self) -> tuple[Command[()], Mode]:
        return commands.TO_THE_LIST, self


def _up_next(progress: Progress) -> tuple[Item, str]:
    """Return the first unfinished lesson or else the least tried drill, and its button's words."""
    for name, text in words.LESSONS.items():
        if name not in progress.lessons:
            lesson = Item(text.title(), words.lesson_number(name), learn.LESSON, name)
            return lesson, words.go_on() if progress.lessons else words.start()
    pattern = min(words.PATTERNS, key=lambda each: progress.score(each.name.lower()).tries)
    drill = Item(words.PATTERNS[pattern](), words.all_done(), learn.DRILL, pattern.name)
    return drill, words.practise()


def _lessons(progress: Progress) -> tuple[Topic, ...]:
    done = progress.lessons
    return tuple(
        Topic(text.title(), "", learn.LESSON, name, pictures.OF_LESSONS[name], name in done)
        for name, text in words.LESSONS.items()
    )


def _drills(progress: Progress) -> tuple[Topic, ...]:
    def drill(pattern: Technique) -> Topic:
        title, score = words.PATTERNS[pattern](), words.drill_line(progress, pattern)
        return Topic(title, score, learn.DRILL, pattern.name, pictures.OF_PATTERNS[pattern])

    line = words.mistakes_line(progress)
    own = Topic(words.my_mistakes(), line, learn.DRILL, "", pictures.OF_MISTAKES)
    return own, *map(drill, words.PATTERNS)


@handles(hooks.PATTERN)
def _describe(_app: App, name: str) -> hooks.Pattern:
    pattern = Technique[name]
    return hooks.Pattern(words.PATTERNS[pattern](), *pictures.OF_PATTERNS[pattern], learn.DRILL)


handles(learn.LEARN)(lambda app: app.enter(Learn(app)))
