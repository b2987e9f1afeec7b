"""Lights the hidden cells of one number, or of two to compare them."""

from minesweeper.app import Annotation, App
from minesweeper.app.view import Marks
from minesweeper.features.thinking import words
from minesweeper.rules import Cell, Face, Shape
from minesweeper.wording.pointing import ByPlace


class Light:
    def __init__(self, app: App) -> None:
        self._app = app
        self.hovered: Cell | None = None
        self.held: list[Cell] = []
        """The numbers that stay lit until the next move, two at most."""

    def marks(self) -> Marks:
        """Return the marks of the held numbers, and of the one pointed at if there is room."""
        app, position = self._app, self._app.mode.position
        is_knights, stance = position.grid.shape is Shape.KNIGHT, app.stance
        # The cursor is where a finger last tapped.
        by_cursor = stance.shows_cursor or stance.shows_pad or (is_knights and app.screen.is_touch)
        pointed = app.cursor if by_cursor else self.hovered
        wanted = dict.fromkeys([*self.held, pointed])
        on_board = [cell for cell in wanted if cell is not None and cell < position.grid.area]
        numbers = [*filter(position.shows_number if is_knights else position.has_work, on_board)]
        lights = zip(("first-light", "second-light"), numbers, strict=False)
        if is_knights and numbers:  # Its flags and open cells are as hard to find as hidden ones.
            lit = {name: frozenset([at, *position.grid.neighbours(at)]) for name, at in lights}
            return {**lit, "lamp": frozenset(numbers[:2])}
        return {name: frozenset([at, *position.around(at, Face.HIDDEN)]) for name, at in lights}

    def hold(self, number: Cell) -> None:
        """Keep a number lit, or put it out if it is, and say which cells are lit."""
        app, position = self._app, self._app.mode.position
        others = [cell for cell in self.held if cell != number and position.has_work(cell)]
        is_lit = number not in self.held and position.has_work(number)
        self.held = [*others[-1:], number] if is_lit else others
        app.annotations.drop_message()
        if not is_lit:
            app.announce(words.put_out() if position.has_work(number) else words.nothing_to_light())
            return
        hidden = {cell: position.around(cell, Face.HIDDEN) for cell in self.held}
        app.announce(words.lit_cells(ByPlace(position, app.facing), hidden))
        if not app.annotations.has_held_note:
            app.annotate(Annotation.of(words.lit(position, hidden)))
