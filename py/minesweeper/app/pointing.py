"""Sentences that point at cells."""

from collections.abc import Callable
from dataclasses import asdict

from minesweeper.app.core import App
from minesweeper.app.events import Revealed
from minesweeper.app.faced import Faced
from minesweeper.app.view import Annotation, Note
from minesweeper.coach.marks import Marks
from minesweeper.rules.position import Position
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
    position = app.mode.position
    app.announce(sentence(ByPlace(position, app.facing)), follows=follows)
    note = Note(by_marks(position, sentence))
    return marking(app, marks, reveal=reveal)._replace(note=note, odds=odds)


def by_marks(position: Position, sentence: Callable[[ByPlace], str]) -> Faced:
    """The sentence for the screen, which names cells by their marks and turns with the board."""
    return Faced.on(position.grid, lambda facing: sentence(ByMark(position, facing)))


def marking(app: App, marks: Marks, *, reveal: bool = True) -> Annotation:
    """With `reveal`, it also brings the cells into view."""
    if marks.cells and reveal:
        app.emit(Revealed(marks.cells))
    return Annotation(marks={name: frozenset(each) for name, each in asdict(marks).items() if each})
