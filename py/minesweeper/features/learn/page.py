"""The list of lessons and drills."""

from typing import NamedTuple

from minesweeper.app import Item, Page, handles, hooks
from minesweeper.features import learn
from minesweeper.features.learn import words
from minesweeper.features.learn.progress import stored_progress


class LearnPanel(NamedTuple):
    """A button for each lesson and each drill."""

    lessons: tuple[Item, ...]
    drills: tuple[Item, ...]


class Learn(Page):
    """The page that lists the lessons and drills, each with the player's progress in it."""

    name = "learn"
    place = learn.PLACE
    address = "#learn"
    panel: LearnPanel | None = None

    def begin(self) -> None:
        progress = stored_progress(self.app.ports.store)
        lessons = (
            Item(
                words.numbered(number, text.title()),
                words.lesson_is_done() if name in progress.lessons else "",
                learn.LESSON,
                name,
            )
            for number, (name, text) in enumerate(words.LESSONS.items(), 1)
        )
        drills = (
            Item(title(), words.drill_line(progress, pattern), learn.DRILL, pattern.name)
            for pattern, title in words.PATTERNS.items()
        )
        own = Item(words.my_mistakes(), words.mistakes_line(progress), learn.DRILL)
        self.title, self.panel = words.title(), LearnPanel(tuple(lessons), (own, *drills))


handles(learn.LEARN)(lambda app: app.enter(Learn(app)))
handles(hooks.STATISTICS_TABLE)(lambda app: words.drill_table(stored_progress(app.ports.store)))
