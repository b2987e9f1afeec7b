"""The presets, the no-guess switch and the form for a custom board."""

from __future__ import annotations

from contextlib import ExitStack

import js

from minesweeper.app.view import Choice
from minesweeper.browser.dom import aria_bool, fields_in, find, listen
from minesweeper.wording import labels


class Picker:
    def __init__(self, owner: ExitStack, root: js.ShadowRoot) -> None:
        self._game = find(root, ".game")
        self._area = find(root, ".choices")
        self._opener = find(self._area, ".boards-toggle")
        self._custom = find(self._area, ".custom-toggle")
        self._form = find(root, "form.custom")
        self._shown: Choice | None = None
        self._is_open = False
        listen(owner, self._opener, "click", lambda _: self._show_list(visible=not self._is_open))
        listen(owner, self._custom, "click", lambda _: self._toggle_form())

    def show(self, choice: Choice) -> None:
        shown, self._shown = self._shown, choice
        if not shown or choice[:3] != shown[:3]:
            self._show_board(choice)
        if shown and choice.errors is not shown.errors:
            self._show_errors(dict(choice.errors))

    def fold(self) -> None:
        self._show_list(visible=False)

    def _show_board(self, choice: Choice) -> None:
        board, area = choice.board, self._area
        wanted = ".fill-screen" if choice.fills_screen else f"[value='{board}']"
        chosen = area.querySelector(wanted) or self._custom
        for button in area.querySelectorAll(".presets [value], .fill-screen"):
            button.setAttribute("aria-pressed", aria_bool(button == chosen))
        is_custom = chosen is self._custom
        self._game.classList.toggle("fill", choice.fills_screen)
        self._custom.classList.toggle("chosen", is_custom)
        size = labels.board_size(board) if is_custom else labels.any_size()
        find(self._custom, "small").textContent = size
        find(self._opener, "b").textContent = find(chosen, "b").textContent
        find(self._opener, "small").textContent = labels.board_summary(board)
        find(area, ".no-guess").setAttribute("aria-checked", aria_bool(bool(choice.logic)))
        find(area, ".levels").hidden = not choice.logic
        for button in area.querySelectorAll(".levels button"):
            is_chosen = button.getAttribute("value") == (choice.logic and choice.logic.value)
            button.setAttribute("aria-pressed", aria_bool(is_chosen))
        for field in fields_in(self._form):
            field.value = str(getattr(board, field.id))

    def _show_list(self, *, visible: bool) -> None:
        """On a narrow screen the presets fold away."""
        self._is_open = visible
        self._opener.setAttribute("aria-expanded", aria_bool(visible))
        if not visible:
            self._show_form(visible=False)

    def _toggle_form(self) -> None:
        self._show_form(visible=self._form.hidden)
        if not self._form.hidden:
            _edit(fields_in(self._form)[0])

    def _show_form(self, *, visible: bool) -> None:
        self._form.hidden = not visible
        self._custom.setAttribute("aria-expanded", aria_bool(visible))

    def _show_errors(self, errors: dict[str, str]) -> None:
        for field in reversed(fields_in(self._form)):
            field.setAttribute("aria-invalid", aria_bool(field.id in errors))
            find(self._form, f"#{field.id}-error").textContent = errors.get(field.id, "")
            if field.id in errors:
                _edit(field)


def _edit(field: js.HTMLInputElement) -> None:
    field.focus()
    field.select()
