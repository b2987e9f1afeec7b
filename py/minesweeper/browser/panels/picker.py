"""The list of boards, with the form for a custom one."""

from __future__ import annotations

from contextlib import ExitStack

import js

from minesweeper.app.view import Choice
from minesweeper.browser.dom import aria_bool, fields_in, find, js_object, listen
from minesweeper.wording import labels
from minesweeper.wording.catalogue import sentences


class Picker:
    def __init__(self, owner: ExitStack, root: js.ShadowRoot) -> None:
        self._no_guess_sign = find(root, ".picker small")
        self._classic_sign = find(root, ".picker small + small")
        self._area = find(root, "dialog.boards")
        self._custom = find(self._area, ".custom-toggle")
        self._form = find(self._area, "form")
        self._shown: Choice | None = None
        listen(owner, self._custom, "click", lambda _: self._show_form(visible=self._form.hidden))
        listen(owner, self._area, "close", lambda _: self._show_form(visible=False))

    def show(self, choice: Choice) -> None:
        shown, self._shown = self._shown, choice
        if not shown or choice[:-1] != shown[:-1]:
            self._show_board(choice)
        if shown and choice.errors is not shown.errors:
            self._show_errors(dict(choice.errors))

    def _show_board(self, choice: Choice) -> None:
        board, area = choice.board, self._area
        wanted = ".fill-screen" if choice.fills_screen else f"[value='{board}']"
        chosen = (area.querySelector(wanted) or self._custom) if choice.is_dealt else None
        for button in area.querySelectorAll(".presets button"):
            button.setAttribute("aria-pressed", aria_bool(button == chosen))
        size = labels.board_summary(board) if chosen is self._custom else labels.any_size()
        find(self._custom, "small").textContent = size
        level = choice.level
        for button in area.querySelectorAll(".levels button"):
            button.setAttribute("aria-pressed", aria_bool(button.getAttribute("value") == level))
        self._no_guess_sign.hidden = not choice.is_no_guess
        self._classic_sign.hidden = not choice.is_classic
        if self._form.hidden:
            for field in fields_in(self._form):
                field.value = str(getattr(board, field.id))

    def _show_form(self, *, visible: bool) -> None:
        self._form.hidden = not visible
        self._custom.setAttribute("aria-expanded", aria_bool(visible))
        if visible:
            _edit(fields_in(self._form)[0])

    def _show_errors(self, errors: dict[str, str]) -> None:
        alert = find(self._form, "[role=alert]")
        alert.textContent = sentences(*errors.values())
        for field in reversed(fields_in(self._form)):
            field.setAttribute("aria-invalid", aria_bool(field.id in errors))
            if field.id in errors:
                _edit(field)
        if errors:
            alert.scrollIntoView(js_object(block="nearest"))


def _edit(field: js.HTMLInputElement) -> None:
    field.focus()
    field.select()
