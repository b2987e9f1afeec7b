"""Tells the page around the element when a game starts and ends."""

import asyncio

import js

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import js_object, now_ms
from minesweeper.play.round import Round, Stage
from minesweeper.rules.moves import Lost, Move, Outcome, Won


class HostEvents:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        controller.on_start.append(lambda: self._fire("gamestart", controller.table.round))
        controller.on_move.append(self._notice_end)

    def _notice_end(self, _: Move, outcome: Outcome) -> None:
        if isinstance(outcome, Won | Lost):
            current = self._controller.table.round
            self._fire(
                "gameend",
                current,
                won=current.stage is Stage.WON,
                timeMs=current.clock.elapsed_ms(now_ms()),
                assisted=current.is_assisted,
            )

    def _fire(self, kind: str, current: Round, **more: object) -> None:
        board = current.board
        detail = js_object(
            width=board.width,
            height=board.height,
            mines=board.mines,
            noGuess=current.logic is not None,
            **more,
        )
        event = js.CustomEvent.new(kind, js_object(detail=detail, bubbles=True, composed=True))
        # Once the move is done: the page's listener may well remove the element.
        asyncio.get_event_loop().call_soon(self._controller.root.host.dispatchEvent, event)
