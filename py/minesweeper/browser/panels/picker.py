"""The list of boards, with the form for a custom one."""

from minesweeper.app.view import Choice
from minesweeper.browser.dom import aria_bool, edit, fields_in, find, js_object, listen, press_only
from minesweeper.browser.surface import Surface
from minesweeper.wording import labels
from minesweeper.wording.catalogue import sentences


class Picker:
    def __init__(self, surface: Surface) -> None:
        owner, self._find, self._area = surface.owner, surface.find, surface.find("dialog.boards")
        self._custom = find(self._area, ".custom-toggle")
        self._form = find(self._area, "form")
        listen(owner, self._custom, "click", lambda _: self._show_form(visible=self._form.hidden))
        listen(owner, self._area, "close", lambda _: self._show_form(visible=False))

    def show(self, choice: Choice, last: Choice | None) -> None:
        if not last or choice[:-1] != last[:-1]:
            self._show_board(choice)
        if last and choice.errors is not last.errors:
            self._show_errors(dict(choice.errors))

    def _show_board(self, choice: Choice) -> None:
        board, area = choice.board, self._area
        wanted = ".fill-screen" if choice.fills_screen else f"[value='{board}']"
        chosen = (area.querySelector(wanted) or self._custom) if choice.is_dealt else None
        for button in area.querySelectorAll(".presets button"):
            button.setAttribute("aria-pressed", aria_bool(button == chosen))
        size = labels.board_summary(board) if chosen is self._custom else labels.any_size()
        find(self._custom, "small").textContent = size
        press_only(area, ".levels button", choice.level)
        self._find(".picker small").hidden = not choice.is_no_guess
        self._find(".picker small + small").hidden = not choice.is_classic
        if self._form.hidden:
            for field in fields_in(self._form):
                field.value = str(getattr(board, field.id))

    def _show_form(self, *, visible: bool) -> None:
        self._form.hidden = not visible
        self._custom.setAttribute("aria-expanded", aria_bool(visible))
        if visible:
            edit(fields_in(self._form)[0])

    def _show_errors(self, errors: dict[str, str]) -> None:
        alert = find(self._form, "[role=alert]")
        alert.textContent = sentences(*errors.values())
        for field in reversed(fields_in(self._form)):
            field.setAttribute("aria-invalid", aria_bool(field.id in errors))
            if field.id in errors:
                edit(field)
        if errors:
            alert.scrollIntoView(js_object(block="nearest"))
