"""Sentences that point at cells."""

from collections.abc import Callable
from dataclasses import asdict

from minesweeper.app.core import App
from minesweeper.app.events import Revealed
from minesweeper.app.faced import Faced
from minesweeper.app.view import Annotation, Note
from minesweeper.coach.marks import Marks
from minesweeper.rules import Position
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
    """Announce a sentence that names cells by place, and return a note that names them by mark."""
    position = app.mode.position
    app.announce(sentence(ByPlace(position, app.facing)), follows=follows)
    note = Note(by_marks(position, sentence))
    return marking(app, marks, reveal=reveal)._replace(note=note, odds=odds)


def by_marks(position: Position, sentence: Callable[[ByPlace], str]) -> Faced:
    """Return the sentence for the screen, which names cells by mark and turns with the board."""
    return Faced.on(position.grid, lambda facing: sentence(ByMark(position, facing)))


def marking(app: App, marks: Marks, *, reveal: bool = True) -> Annotation:
    """Return an annotation of these marks. With `reveal`, also bring their cells into view."""
    if marks.cells and reveal:
        app.emit(Revealed(marks.cells))
    return Annotation(marks={name: frozenset(each) for name, each in asdict(marks).items() if each})
