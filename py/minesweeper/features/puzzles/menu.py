"""The progress that the menu shows. It does without the course, which takes a while to import."""

from minesweeper.app import App, handles, hooks
from minesweeper.features import puzzles
from minesweeper.features.puzzles import menu_words
from minesweeper.features.puzzles.progress import Progress, Source

COURSE_LENGTH = 160


@handles(hooks.PROGRESS)
def _count(app: App) -> tuple[str, str]:
    solved = sum(bool(each.best) for each in app.the(Progress).attempts(Source.COURSE).values())
    return puzzles.PLACE.name, menu_words.progress(solved=solved, total=COURSE_LENGTH)
