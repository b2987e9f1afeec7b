"""Who has what on show. An activity's marks and note are here only while it holds them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from minesweeper.app.view import Annotation


@dataclass(eq=False, repr=False)
class Layer:
    annotation: Annotation


class Annotations:
    """The annotations that are on show. Of the notes, the marks and the odds, the newest win."""

    def __init__(self) -> None:
        self._layers: list[Layer] = []
        self._message: Layer | None = None

    @contextmanager
    def holding(self, annotation: Annotation) -> Iterator[Layer]:
        """Show marks or a note for as long as the context lasts."""
        layer = Layer(annotation)
        self._layers.append(layer)
        try:
            yield layer
        finally:
            self._layers.remove(layer)

    def post(self, annotation: Annotation) -> None:
        """Show an annotation that no activity holds, until the next or until it is dropped."""
        self.drop_message()
        self._message = Layer(annotation)
        self._layers.append(self._message)

    def drop_message(self) -> None:
        if self._message:
            self._layers.remove(self._message)
            self._message = None

    @property
    def has_held_note(self) -> bool:
        return any(each.annotation.note for each in self._layers if each is not self._message)

    def over(self, base: Annotation) -> Annotation:
        for layer in self._layers:
            note, marks, odds = layer.annotation
            base = Annotation(note or base.note, marks or base.marks, odds or base.odds)
        return base
