"""Speaking to screen readers."""

from time import monotonic

from minesweeper.browser.surface import Surface

_MOMENT_S = 1


class LiveRegion:
    def __init__(self, surface: Surface) -> None:
        self._element = surface.find(".voice")
        self._last, self._said_at = "", 0.0

    def say(self, sentence: str) -> None:
        # Readers skip text that did not change, so a repeat differs by a silent space.
        is_repeat = sentence and sentence == self._last
        self._last = sentence + "\N{NO-BREAK SPACE}" if is_repeat else sentence
        self._element.textContent, self._said_at = self._last, monotonic()

    def add(self, sentence: str) -> None:
        """Say this too, without cutting off what was said a moment ago."""
        is_recent = monotonic() - self._said_at < _MOMENT_S
        self.say(f"{self._last} {sentence}".strip() if is_recent else sentence)
