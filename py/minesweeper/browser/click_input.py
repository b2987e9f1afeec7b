"""A `click` that no press led up to, which is how a screen reader activates a cell."""

from contextlib import ExitStack

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import Event, listen, point_of
from minesweeper.rules.moves import Open

_CLICK_FOLLOWS_MS = 500


class ClickInput:
    def __init__(self, owner: ExitStack, controller: Controller) -> None:
        self._controller = controller
        self._release: float | None = None
        board = controller.view.viewport.element
        for kind in ("pointerup", "mouseup"):
            listen(owner, board, kind, self._note_release)
        listen(owner, board, "click", self._click)

    def _note_release(self, event: Event) -> None:
        is_new = self._release != event.timeStamp
        if is_new and self._controller.view.is_uncovered(point_of(event)):
            self._release = event.timeStamp

    def _click(self, event: Event) -> None:
        view, release, self._release = self._controller.view, self._release, None
        # Some readers act out a whole press, which the other inputs play if its cell is in sight.
        was_played = release and event.isTrusted and event.timeStamp - release < _CLICK_FOLLOWS_MS
        if not was_played and (cell := view.cell_of(event.target)) is not None:
            self._controller.point(Open(cell))
