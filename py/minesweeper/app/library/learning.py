"""The list of lessons and drills."""

from minesweeper.app.commands import Command, Commands
from minesweeper.app.core import App
from minesweeper.app.library.progress import stored_progress
from minesweeper.app.sheets import Item, Learn
from minesweeper.wording import lessons as words


def _open(app: App) -> None:
    progress = stored_progress(app.ports.store)
    lessons = (
        Item(
            text.title(), words.lesson_is_done() * (name in progress.lessons), Command.LESSON, name
        )
        for name, text in words.LESSONS.items()
    )
    drills = (
        Item(title(), words.drill_line(progress, pattern), Command.DRILL, pattern.name)
        for pattern, title in words.PATTERNS.items()
    )
    own = Item(words.my_mistakes(), words.mistakes_waiting(progress), Command.DRILL)
    app.open_sheet(Learn(tuple(lessons), (own, *drills)))


COMMANDS: Commands = {Command.LEARN: _open}
