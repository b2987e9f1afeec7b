"""Notices a link in the address, a dropped file or a paste. What opens them loads only then."""

from contextlib import ExitStack

import js

from minesweeper.browser.dom import Element, Event, listen
from minesweeper.browser.on_demand import OnDemand

_LESSON = "#lesson="
_OUR_LINKS = ("#board=", "#replay=", "#daily=", _LESSON)


class Arrivals:
    def __init__(self, owner: ExitStack, host: Element, loader: OnDemand) -> None:
        self._loader = loader
        area = js.document if host.hasAttribute("page-keys") else host
        listen(owner, area, "dragover", _allow_drop)
        listen(owner, area, "drop", lambda event: self._take(event, event.dataTransfer))
        # A paste goes to the selection, or else to the body, but seldom to what has the focus.
        listen(owner, js.document, "paste", lambda event: self._paste(event, host))
        listen(owner, js.window, "hashchange", lambda _: self._follow_link())
        self._follow_link()

    def _follow_link(self) -> None:
        if (fragment := js.location.hash).startswith(_OUR_LINKS):
            # Used up, so that neither a reload nor a second game on the page opens it again.
            js.history.replaceState(js.history.state, "", js.location.href.partition("#")[0])
            self._loader.use(lambda: self._open_link(fragment))

    def _open_link(self, fragment: str) -> None:
        if fragment.startswith(_LESSON):
            self._loader.extras.coach.lessons.start(fragment.removeprefix(_LESSON))
        else:
            self._loader.extras.opener.open_text(fragment)

    def _paste(self, event: Event, host: Element) -> None:
        if host.hasAttribute("page-keys") or host.shadowRoot.activeElement:
            self._take(event, event.clipboardData)

    def _take(self, event: Event, carried: Event) -> None:
        target = event.composedPath()[0]
        in_field = getattr(target, "isContentEditable", False) or target.nodeName in (
            "INPUT",
            "TEXTAREA",
        )
        if event.defaultPrevented or not carried:
            return
        if carried.files.length:
            event.preventDefault()
            file = carried.files[0]
            self._loader.use(lambda: self._loader.extras.opener.open_file(file))
        elif not in_field and (text := carried.getData("text/plain")):
            event.preventDefault()
            self._loader.use(lambda: self._loader.extras.opener.open_text(text))


def _allow_drop(event: Event) -> None:
    event.preventDefault()
