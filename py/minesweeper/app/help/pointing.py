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
    app: App,
    marks: Marks,
    sentence: Callable[[ByPlace], str],
    odds: Odds | None = None,
    *,
    reveal: bool = True,
    follows: bool = False,
) -> Annotation:
    """Says it with cells named by their places, and gives the note that names them by marks."""
    position, facing = app.mode.position, app.facing
    app.say(sentence(ByPlace(position, facing)), follows=follows)
    return marking(app, marks, reveal=reveal)._replace(
        note=Note(sentence(ByMark(position, facing))), odds=odds
    )


def marking(app: App, marks: Marks, *, reveal: bool = True) -> Annotation:
    """With `reveal`, it also brings the cells into view."""
    if marks.cells and reveal:
        app.emit(Revealed(marks.cells))
    return Annotation(marks={name: frozenset(each) for name, each in asdict(marks).items() if each})
