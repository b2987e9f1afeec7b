"""The no-guess switch and its two levels."""

from collections.abc import Callable
from contextlib import ExitStack

from minesweeper.browser.dom import Element, aria_bool, listen
from minesweeper.rules.board import Logic


class NoGuessSwitch:
    def __init__(
        self, owner: ExitStack, root: Element, choose: Callable[[Logic | None], None]
    ) -> None:
        self._switch = root.querySelector(".no-guess")
        self._levels = root.querySelector(".levels")
        self._buttons = {
            each: self._levels.querySelector(f"[value={each.value}]") for each in Logic
        }
        self._logic: Logic | None = None
        self._is_drawn = False
        self._last_level = Logic.ANY
        listen(
            owner,
            self._switch,
            "click",
            lambda _: choose(None if self._logic else self._last_level),
        )
        for button in self._buttons.values():
            listen(owner, button, "click", lambda event: choose(Logic(event.currentTarget.value)))

    def show(self, logic: Logic | None) -> None:
        if self._is_drawn and logic == self._logic:
            return
        self._logic, self._is_drawn = logic, True
        self._last_level = logic or self._last_level
        self._switch.setAttribute("aria-checked", aria_bool(logic is not None))
        self._levels.hidden = logic is None
        for each, button in self._buttons.items():
            button.setAttribute("aria-pressed", aria_bool(each is logic))
