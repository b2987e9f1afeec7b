"""Plays what the player did while Python was starting. web/sketch.js held it."""

from minesweeper.browser.controller import Controller
from minesweeper.browser.dom import JsObject
from minesweeper.play.facing import Facing
from minesweeper.rules.moves import Flag, Open


def play_early_input(controller: Controller, held: JsObject) -> None:
    current = controller.table.round
    if current.record.layout or current.record.entries:
        return  # Another tab left a game meanwhile, and it has been taken up here.
    if button := getattr(held, "button", None):
        button.click()
    elif hasattr(held, "action"):
        current.cursor = Facing(current.board.grid, held.turned).nearest(held.x, held.y)
        controller.show()
        controller.view.focus()
        if held.action:
            controller.play(Flag(current.cursor) if held.action == "flag" else Open(current.cursor))
