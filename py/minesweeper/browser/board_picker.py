"""The preset buttons and the form for a custom board."""

from collections.abc import Callable
from contextlib import ExitStack

from minesweeper.browser.dom import Element, Event, aria_bool, listen
from minesweeper.play.custom import read_custom
from minesweeper.rules.board import PRESETS, Board
from minesweeper.wording import labels

_FIELDS = ("width", "height", "mines")


class BoardPicker:
    def __init__(
        self,
        owner: ExitStack,
        root: Element,
        choose: Callable[[Board], None],
        fill_screen: Callable[[], None],
    ) -> None:
        self._choose = choose
        self._fill_screen = fill_screen
        self._opener = root.querySelector(".boards-toggle")
        self._fill = root.querySelector(".fill-screen")
        self._form = root.querySelector(".custom")
        self._custom = root.querySelector(".custom-toggle")
        self._inputs = {name: root.getElementById(name) for name in _FIELDS}
        self._errors = {name: root.getElementById(f"{name}-error") for name in _FIELDS}
        self._buttons = {
            board: self._bind_preset(owner, root, name) for name, board in PRESETS.items()
        }
        self._shown: tuple[Board, bool] | None = None
        self._is_open = False
        listen(owner, self._opener, "click", lambda _: self._show_list(visible=not self._is_open))
        listen(owner, self._fill, "click", lambda _: self._pick(None))
        listen(owner, self._custom, "click", self._toggle_form)
        listen(owner, self._form, "submit", self._submit)

    def show(self, board: Board, *, fills: bool) -> None:
        if (board, fills) == self._shown:
            return
        self._shown = board, fills
        chosen = self._fill if fills else self._buttons.get(board, self._custom)
        for button in [*self._buttons.values(), self._fill]:
            button.setAttribute("aria-pressed", aria_bool(button is chosen))
        is_custom = chosen is self._custom
        self._custom.classList.toggle("chosen", is_custom)
        self._custom.lastElementChild.textContent = (
            labels.board_size(board) if is_custom else labels.ANY_SIZE
        )
        self._opener.querySelector("b").textContent = chosen.firstElementChild.textContent
        self._opener.querySelector("small").textContent = labels.board_summary(board)
        for name, field in self._inputs.items():
            field.value = str(getattr(board, name))
        self._show_errors({})

    def _bind_preset(self, owner: ExitStack, root: Element, name: str) -> Element:
        button = root.querySelector(f".presets [name={name}]")
        listen(owner, button, "click", lambda _: self._pick(PRESETS[name]))
        return button

    def _pick(self, board: Board | None) -> None:
        self._show_list(visible=False)
        if board:
            self._choose(board)
        else:
            self._fill_screen()

    def _show_list(self, *, visible: bool) -> None:
        """On a narrow screen the presets fold away."""
        self._is_open = visible
        self._opener.setAttribute("aria-expanded", aria_bool(visible))
        if not visible:
            self._show_form(visible=False)

    def _toggle_form(self, _: Event) -> None:
        self._show_form(visible=self._form.hidden)
        if not self._form.hidden:
            self._edit("width")

    def _show_form(self, *, visible: bool) -> None:
        self._form.hidden = not visible
        self._custom.setAttribute("aria-expanded", aria_bool(visible))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        result = read_custom(*(field.value for field in self._inputs.values()))
        if isinstance(result, Board):
            self._show_errors({})
            self._pick(result)
        else:
            self._show_errors(result)
            self._edit(next(iter(result)))

    def _edit(self, name: str) -> None:
        self._inputs[name].focus()
        self._inputs[name].select()

    def _show_errors(self, wrong: dict[str, range]) -> None:
        for name in _FIELDS:
            self._inputs[name].setAttribute("aria-invalid", aria_bool(name in wrong))
            message = labels.allowed_range(wrong[name]) if name in wrong else ""
            self._errors[name].textContent = message
