"""Tells the page around the element when a game starts and ends."""

from __future__ import annotations

import asyncio

import js

from minesweeper.app.events import Ended, Started
from minesweeper.browser.dom import js_object


def tell_host(host: js.Element, event: Started | Ended) -> None:
    board, kind, more = event.board, "gamestart", {}
    if isinstance(event, Ended):
        kind = "gameend"
        more = {"won": event.won, "timeMs": event.time_ms, "assisted": event.assisted}
    detail = js_object(
        width=board.width, height=board.height, mines=board.mines, noGuess=event.no_guess, **more
    )
    news = js.CustomEvent.new(kind, js_object(detail=detail, bubbles=True, composed=True))
    # Once the move is done: the page's listener may well remove the element.
    asyncio.get_event_loop().call_soon(host.dispatchEvent, news)
