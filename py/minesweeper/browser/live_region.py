"""Speaking to screen readers."""

from minesweeper.browser.dom import Element


class LiveRegion:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._last = ""

    def say(self, sentence: str) -> None:
        # Readers skip text that did not change, so a repeat differs by a silent space.
        self._last = (
            sentence + "\N{NO-BREAK SPACE}" if sentence and sentence == self._last else sentence
        )
        self._element.textContent = self._last
