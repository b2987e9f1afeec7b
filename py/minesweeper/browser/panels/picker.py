"""The list of boards, and the form for a custom one."""

from __future__ import annotations

import js

from minesweeper.app.view import Choice
from minesweeper.browser.dom import aria_bool, edit, fields_in, find, listen, press_only
from minesweeper.browser.surface import Surface
from minesweeper.records.record import LOGICS, Level
from minesweeper.wording import labels


class Picker:
    def __init__(self, surface: Surface) -> None:
        self._find, self._area = surface.find, surface.find("dialog.boards")
        self._custom, self._form = (
            find(self._area, ".to-custom"),
            surface.find("dialog.custom form"),
        )
        listen(surface.owner, self._form, "focusin", self._select_field)

    def show(self, choice: Choice, last: Choice | None) -> None:
        if not last or choice[:-1] != last[:-1]:
            self._show_board(choice)
            self._show_level(choice.level)
        if last and choice.errors is not last.errors:
            self._show_errors(dict(choice.errors))

    def _select_field(self, event: js.Event) -> None:
        for field in fields_in(self._form):
            if field == event.target:
                field.select()

    def _show_board(self, choice: Choice) -> None:
        board, area = choice.board, self._area
        wanted = ".fill-screen" if choice.fills_screen else f"[value='{board}']"
        chosen = (area.querySelector(wanted) or self._custom) if choice.is_dealt else None
        for button in area.querySelectorAll(".presets button"):
            button.setAttribute("aria-pressed", aria_bool(button == chosen))
        size = labels.board_summary(board) if chosen is self._custom else labels.any_size()
        find(self._custom, "small").textContent = size
        for tag in self._find(".picker").querySelectorAll("[data-level]"):
            tag.hidden = not tag.matches(f"[data-level~={choice.dealt_as}]")
        for field in fields_in(self._form):
            field.value = str(getattr(board, field.id))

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

    def _show_errors(self, errors: dict[str, str]) -> None:
        """Mark each field that was refused, and say what the first of them needs."""
        find(self._form, "[role=alert]").textContent = next(iter(errors.values()), "")
        for field in reversed(fields_in(self._form)):
            field.setAttribute("aria-invalid", aria_bool(field.id in errors))
            if field.id in errors:
                edit(field)
