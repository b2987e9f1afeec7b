"""What keys and on-screen buttons ask for."""

from enum import Enum

from minesweeper.play.cursor import Direction


class Command(Enum):
    """The values are those of the buttons' `data-command` attributes."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    OPEN = "open"
    FLAG = "flag"
    NEW_GAME = "new-game"
    TAKE_BACK = "take-back"
    HINT = "hint"
    ODDS = "odds"
    WATCH = "watch"
    CANCEL = "cancel"

    @property
    def direction(self) -> Direction | None:
        return Direction.__members__.get(self.name)


_BY_PLACE = {"KeyW": Command.UP, "KeyA": Command.LEFT, "KeyS": Command.DOWN, "KeyD": Command.RIGHT}
_BY_NAME = {
    "arrowup": Command.UP,
    "arrowdown": Command.DOWN,
    "arrowleft": Command.LEFT,
    "arrowright": Command.RIGHT,
    " ": Command.OPEN,
    "enter": Command.OPEN,
    "f": Command.FLAG,
    "n": Command.NEW_GAME,
    "u": Command.TAKE_BACK,
    "h": Command.HINT,
    "o": Command.ODDS,
    "escape": Command.CANCEL,
}


def command_for(key: str, code: str) -> Command | None:
    """Letters go by what is printed on the key, WASD by where it sits.

    `key` and `code` are those of a `KeyboardEvent`.
    """
    if not key.isascii() and code.startswith("Key"):
        key = code.removeprefix("Key")  # No Latin letters on this layout: use the US ones.
    return _BY_NAME.get(key.lower()) or _BY_PLACE.get(code)
