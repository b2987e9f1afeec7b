"""The list of boards, and the form for a custom one."""

from __future__ import annotations

import js

from minesweeper.app.view import Choice
from minesweeper.browser.dom import aria_bool, edit, fields_in, find, listen, press_only
from minesweeper.browser.surface import Surface
from minesweeper.play.custom import offered_mines, offered_sides
from minesweeper.records.record import LOGICS, Level
from minesweeper.rules import DEFAULT_BOARD, Board, Shape
from minesweeper.rules.board import usual_mines
from minesweeper.wording import labels


class Picker:
    def __init__(self, surface: Surface) -> None:
        self._find, self._area = surface.find, surface.find("dialog.boards")
        self._custom, self._form = find(self._area, ".to-custom"), _Form(surface)

    def show(self, choice: Choice, last: Choice | None) -> None:
        if not last or choice[:-1] != last[:-1]:
            self._show_board(choice)
            self._show_level(choice.level)
        if last and choice.errors is not last.errors:
            self._form.show_errors(dict(choice.errors))

    def _show_board(self, choice: Choice) -> None:
        board, area = choice.board, self._area
        wanted = ".fill-screen" if choice.fills_screen else f"[value='{board}']"
        chosen = (area.querySelector(wanted) or self._custom) if choice.is_dealt else None
        for button in area.querySelectorAll(".presets button"):
            button.setAttribute("aria-pressed", aria_bool(button == chosen))
        lines = filter(None, [labels.shape_name(board.shape), labels.board_summary(board)])
        about = "\n".join(lines) if chosen is self._custom else labels.and_shapes()
        find(self._custom, "small").textContent = about
        for tag in self._find(".picker").querySelectorAll("[data-level]"):
            tag.hidden = not tag.matches(f"[data-level~={choice.dealt_as}]")
        self._form.show(board, is_custom=chosen is self._custom)

    def _show_level(self, level: Level) -> None:
        levels = find(self._area, ".levels")
        levels.setAttribute("data-level", level.value)
        # The side of the first choice that is pressed keeps what was chosen under it.
        ordinary, no_guess, _ = levels.querySelectorAll(".luck button")
        ordinary.setAttribute("value", str(level if level is Level.CLASSIC else Level.ORDINARY))
        no_guess.setAttribute("value", str(level if level in LOGICS else Level.ANY))
        press_only(levels, "button", level.value)
        for line in levels.querySelectorAll("p"):
            line.classList.toggle("idle", not line.matches(f"[data-level~={level}]"))


class _Form:
    """The form for a custom board. It offers sides and mines until the player types them."""

    def __init__(self, surface: Surface) -> None:
        self._form = surface.find("dialog.custom form")
        *self._shapes, self._width, self._height, self._mines = fields_in(self._form)
        self._numbers = self._width, self._height, self._mines
        self._board, self._viewport = DEFAULT_BOARD, surface.viewport
        self._has_own_mines = self._has_own_sides = False
        listen(surface.owner, self._form, "focusin", self._select_field)
        listen(surface.owner, self._form, "input", self._follow)

    def show(self, board: Board, *, is_custom: bool) -> None:
        for field in self._numbers:
            field.value = str(getattr(board, field.id))
        for radio in self._shapes:
            radio.checked = radio.value == board.shape
        self._show_shape(board.shape)
        self._board, self._has_own_sides = board, False
        self._has_own_mines = is_custom and board.mines != usual_mines(board.shape, board.grid.area)

    def _select_field(self, event: js.Event) -> None:
        for field in self._numbers:
            if field == event.target:
                field.select()

    def _follow(self, event: js.Event) -> None:
        if event.target == self._mines:
            self._has_own_mines = bool(self._mines.value.strip())
            return
        shape = Shape(next(radio.value for radio in self._shapes if radio.checked))
        self._show_shape(shape)
        self._has_own_sides |= event.target in (self._width, self._height)
        if not self._has_own_sides:
            sides = offered_sides(self._board, shape, self._viewport.turning)
            self._width.value, self._height.value = map(str, sides)
        mines = offered_mines(shape, self._width.value, self._height.value)
        if mines and not self._has_own_mines:
            self._mines.value = str(mines)

    def _show_shape(self, shape: Shape) -> None:
        for radio in self._shapes:
            # Not a number's field, for which a phone's keyboard would rise over the shapes.
            radio.toggleAttribute("autofocus", radio.value == shape)
            find(self._form, f"#about-{radio.value}").classList.toggle("idle", radio.value != shape)

    def show_errors(self, errors: dict[str, str]) -> None:
        """Mark each field that was refused, and say what the first of them needs."""
        find(self._form, "[role=alert]").textContent = next(iter(errors.values()), "")
        for field in reversed(self._numbers):
            field.setAttribute("aria-invalid", aria_bool(field.id in errors))
            if field.id in errors:
                edit(field)
