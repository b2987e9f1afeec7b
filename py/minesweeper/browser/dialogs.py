"""Modal dialogs, which give the focus back when they close."""

from contextlib import ExitStack

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Element, Event, is_shown, listen
from minesweeper.browser.live_region import LiveRegion


class Dialog:
    def __init__(self, owner: ExitStack, controller: Controller, name: str) -> None:
        self.element = controller.root.querySelector(f"dialog.{name}")
        self._controller = controller
        self._opener: Element = None
        status = self.find("[role=status]")
        self._status = LiveRegion(status) if status else None
        listen(owner, self.element, "close", lambda _: self._give_focus_back())
        listen(owner, self.element, "mousedown", self._close_from_outside)
        listen(owner, self.element.querySelector(".close"), "click", lambda _: self.close())

    def find(self, selector: str) -> Element:
        return self.element.querySelector(selector)

    def say(self, text: str) -> None:
        """In the dialog's own live region: the game's is out of reach behind it."""
        if self._status:
            self._status.say(text)

    def open(self) -> None:
        root = self._controller.root
        self.say("")
        if other := root.querySelector("dialog[open]"):
            other.close()
        self._opener = root.activeElement
        self._controller.voice.say("")  # Or it is read again when the page comes back to life.
        self.element.showModal()

    def close(self) -> None:
        self.element.close()

    def _close_from_outside(self, event: Event) -> None:
        if event.target == self.element:  # Its content fills it, so this is the backdrop.
            event.preventDefault()
            self.close()

    def _give_focus_back(self) -> None:
        """The browser does so itself, unless nothing had the focus or that has gone."""
        view = self._controller.view
        if self._controller.root.querySelector("dialog[open]"):
            return
        if view.has_focus or not (self._opener and is_shown(self._opener)):
            view.focus_afresh()
