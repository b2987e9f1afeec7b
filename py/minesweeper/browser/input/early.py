"""Plays what the player did while Python was starting. web/sketch.js held it."""

from __future__ import annotations

from typing import Literal, Protocol

import js

from minesweeper.app import App
from minesweeper.app.events import Cue
from minesweeper.play.facing import Facing
from minesweeper.rules import Flag, Open


class Held(Protocol):
    """The input that was held: a button, or the other four fields, or nothing at all."""

    button: js.Element
    action: Literal["open", "flag", ""]
    x: int
    y: int
    turned: bool


def play_early_input(app: App, held: Held) -> None:
    record = app.game.record
    if hasattr(held, "button"):
        held.button.click()
    # A game that has begun was left by another tab meanwhile, and has been taken up here.
    elif hasattr(held, "action") and not (record.layout or record.entries):
        with app.turn():
            app.move_cursor(Facing(record.board.grid, held.turned).nearest(held.x, held.y))
            app.emit(Cue.FOCUS_BOARD)
            app.show_cursor(visible=app.stance.shows_cursor or not held.action)
            if held.action:
                app.play(Flag(app.cursor) if held.action == "flag" else Open(app.cursor))
