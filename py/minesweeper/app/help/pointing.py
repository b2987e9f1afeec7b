"""Sentences that point at cells."""

from collections.abc import Callable
from dataclasses import asdict

from minesweeper.app.core import App
from minesweeper.app.events import Revealed
from minesweeper.app.view import Annotation, Note
from minesweeper.coach.marks import Marks
from minesweeper.solver.answers import Odds
from minesweeper.wording.pointing import ByMark, ByPlace


def point_out(
    app: App, marks: Marks, sentence: Callable[[ByPlace], str], odds: Odds | None = None
) -> Annotation:
    """Says it with cells named by their places, and gives the note that names them by marks."""
    position, facing = app.mode.position, app.facing
    app.say(sentence(ByPlace(position, facing)))
    return marking(app, marks)._replace(note=Note(sentence(ByMark(position, facing))), odds=odds)


def marking(app: App, marks: Marks) -> Annotation:
    """Also brings the cells into view."""
    if marks.cells:
        app.emit(Revealed(marks.cells))
    return Annotation(marks={name: frozenset(each) for name, each in asdict(marks).items() if each})
