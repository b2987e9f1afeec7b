"""The message under the board: a hint, a deal under way, or a failure."""

from minesweeper.browser.dom import Element, set_text


class Note:
    def __init__(self, root: Element) -> None:
        self._element = root.querySelector(".note")
        self._text = self._element.querySelector("p")
        self._bar = self._element.querySelector("progress")
        self._cancel = self._element.querySelector("button")
        self._is_shown = self._is_offer = False

    def show(self, text: str, *, waiting: bool = False) -> None:
        self._is_shown, self._is_offer = True, False
        set_text(self._text, text)
        self._element.hidden = False
        self._element.classList.toggle("waiting", waiting)
        self._bar.hidden = self._cancel.hidden = not waiting
        self._bar.removeAttribute("value")

    def offer(self, text: str) -> None:
        """Show something that gives way to any other message."""
        if self._is_offer or not self._is_shown:
            self.show(text)
            self._is_offer = True

    def progress(self, fraction: float) -> None:
        self._bar.value = fraction

    def clear(self) -> None:
        if self._is_shown:
            self._is_shown = False
            self._element.hidden = True
