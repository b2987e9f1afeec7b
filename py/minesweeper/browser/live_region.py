"""Speaking to screen readers."""

from minesweeper.browser.dom import Element, now_ms

_MOMENT_MS = 1000


class LiveRegion:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._last = ""
        self._said_at_ms = 0.0

    def say(self, sentence: str) -> None:
        # Readers skip text that did not change, so a repeat differs by a silent space.
        self._last = (
            sentence + "\N{NO-BREAK SPACE}" if sentence and sentence == self._last else sentence
        )
        self._element.textContent, self._said_at_ms = self._last, now_ms()

    def add(self, sentence: str) -> None:
        """Say this too, without cutting off what was said a moment ago."""
        is_recent = now_ms() - self._said_at_ms < _MOMENT_MS
        self.say(f"{self._last} {sentence}".strip() if is_recent else sentence)
