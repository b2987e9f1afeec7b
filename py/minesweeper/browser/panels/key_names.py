"""Names the keys that open and flag wherever markup has `data-key`, also on the game's own page."""

import js

from minesweeper.browser.surface import Surface
from minesweeper.play.settings import Settings
from minesweeper.wording import labels


class KeyNames:
    def __init__(self, surface: Surface) -> None:
        self._roots: list[js.ParentNode] = [surface.root]
        if surface.root.host.hasAttribute("full-page"):
            self._roots.append(js.document)
        self._shown = Settings().keys

    def show(self, settings: Settings) -> None:
        if settings.keys != self._shown:
            self._shown = settings.keys
            for setting, key in zip(("open-key", "flag-key"), self._shown, strict=True):
                for root in self._roots:
                    for element in root.querySelectorAll(f"[data-key={setting}]"):
                        element.textContent = labels.key_name(key)
