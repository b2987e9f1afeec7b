"""A message that stays until it is dismissed, about the player's stored games."""

from contextlib import ExitStack

from minesweeper.browser.dom import Element, listen
from minesweeper.browser.live_region import LiveRegion


class Banner:
    def __init__(self, owner: ExitStack, root: Element, voice: LiveRegion) -> None:
        self._element = root.querySelector(".banner")
        self._voice = voice
        listen(owner, self._element, "click", lambda event: self._dismiss(event.target))

    def show(self, text: str, *, offers_backup: bool = False) -> None:
        self._element.querySelector("p").textContent = text
        self._element.querySelector("[data-command=back-up]").hidden = not offers_backup
        self._element.hidden = False
        self._voice.add(text)

    def _dismiss(self, target: Element) -> None:
        if target.closest("button"):
            self._element.hidden = True
