"""What keys and on-screen buttons ask for."""

from enum import Enum

from minesweeper.play.cursor import Direction
from minesweeper.play.round import Exhibit, Round, Stage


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
    GO_TO_BOARD = "go-to-board"
    ROW_START = "row-start"
    ROW_END = "row-end"
    PAGE_UP = "page-up"
    PAGE_DOWN = "page-down"
    NEXT_WORK = "next-work"
    PREVIOUS_WORK = "previous-work"
    READ_AROUND = "read-around"
    READ_ROW = "read-row"
    READ_GAME = "read-game"
    PAN_UP = "pan-up"
    PAN_DOWN = "pan-down"
    PAN_LEFT = "pan-left"
    PAN_RIGHT = "pan-right"
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"
    ZOOM_TO_FIT = "zoom-to-fit"
    FLAG_MODE = "flag-mode"
    PAUSE = "pause"
    SOUND = "sound"
    SETTINGS = "settings"
    KEYS = "keys"
    CLOSE = "close"
    DISMISS = "dismiss"
    MENU = "menu"
    DAILY = "daily"
    STATISTICS = "statistics"
    OPEN_FILE = "open-file"
    SHARE = "share"
    BACK_UP = "back-up"
    UNDO = "undo"
    RETRY = "retry"
    REPLAY = "replay"
    PLAY_BACK = "play-back"
    STEP_BACK = "step-back"
    STEP_ON = "step-on"
    PLAY_FROM_HERE = "play-from-here"
    LEARN = "learn"
    SHOW_ME = "show-me"
    NEXT_EXERCISE = "next-exercise"
    ANALYSE = "analyse"
    EDIT_TEXT = "edit-text"


CURSOR_STEPS = {
    Command.UP: Direction.UP,
    Command.DOWN: Direction.DOWN,
    Command.LEFT: Direction.LEFT,
    Command.RIGHT: Direction.RIGHT,
}
REPEATING = {
    *CURSOR_STEPS,
    *(Command.PAGE_UP, Command.PAGE_DOWN, Command.ZOOM_IN, Command.ZOOM_OUT),
    *(Command.STEP_BACK, Command.STEP_ON),
}
"""Those that a held key gives again and again."""
NOT_WHILE_PAUSED = {
    *(Command.FLAG, Command.HINT, Command.ODDS, Command.WATCH),
    *(Command.READ_AROUND, Command.READ_ROW, Command.NEXT_WORK, Command.PREVIOUS_WORK),
    *CURSOR_STEPS,
    *(Command.ROW_START, Command.ROW_END, Command.PAGE_UP, Command.PAGE_DOWN),
}
"""Those that would give something of the board away."""
_IN_EXHIBITS = {
    "replay": {Command.OPEN: Command.PLAY_BACK, Command.PAUSE: Command.PLAY_BACK},
    "exercise": {Command.HINT: Command.SHOW_ME, Command.NEW_GAME: Command.NEXT_EXERCISE},
}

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
    "home": Command.ROW_START,
    "end": Command.ROW_END,
    "pageup": Command.PAGE_UP,
    "pagedown": Command.PAGE_DOWN,
    "j": Command.NEXT_WORK,
    "c": Command.READ_AROUND,
    "l": Command.READ_ROW,
    "g": Command.READ_GAME,
    "+": Command.ZOOM_IN,
    "=": Command.ZOOM_IN,
    "-": Command.ZOOM_OUT,
    "0": Command.ZOOM_TO_FIT,
    "m": Command.FLAG_MODE,
    "p": Command.PAUSE,
    "v": Command.REPLAY,
    "z": Command.UNDO,
    ",": Command.STEP_BACK,
    ".": Command.STEP_ON,
    "?": Command.KEYS,
    "\N{ARABIC QUESTION MARK}": Command.KEYS,
}


def command_for(key: str, code: str, *, shift: bool = False) -> Command | None:
    """WASD goes by where the key sits, and other letters by what is printed on it.

    `key` and `code` are those of a `KeyboardEvent`.
    """
    if not key.isascii() and code in ("Comma", "Period"):
        key = "," if code == "Comma" else "."
    if not key.isascii() and code.startswith("Key"):
        key = code.removeprefix("Key")  # No Latin letters on this layout: use the US ones.
    command = _BY_PLACE.get(code) or _BY_NAME.get(key.lower())
    return Command.PREVIOUS_WORK if shift and command is Command.NEXT_WORK else command


def in_context(command: Command, current: Round) -> Command:
    """What the same key or button means in a pause, or while something else is on show."""
    if isinstance(current, Exhibit):
        if command is Command.CANCEL:
            return Command.CLOSE
        return _IN_EXHIBITS.get(current.name, {}).get(command, command)
    return Command.PAUSE if command is Command.OPEN and current.stage is Stage.PAUSED else command
