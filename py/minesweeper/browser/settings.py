"""What is remembered between visits. Where storage is blocked or full, the game goes on."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from minesweeper.rules.board import DEFAULT_BOARD, Board, Logic

# One key for each setting, so that two tabs never undo each other's choices.
_PREFIX = "minesweeper."


def sound_is_on() -> bool:
    return _read("sound") != "off"


def remember_sound(*, on: bool) -> None:
    _write("sound", "on" if on else "off")


def last_board() -> Board:
    try:
        return Board.parse(_read("board"))
    except ValueError:
        return DEFAULT_BOARD


def no_guess() -> Logic | None:
    return {logic.value: logic for logic in Logic}.get(_read("no-guess"))


def remember_board(board: Board, logic: Logic | None) -> None:
    _write("board", str(board))
    _write("no-guess", logic.value if logic else "off")


def help_was_used() -> bool:
    return _read("help-used") == "on"


def remember_help_was_used() -> None:
    _write("help-used", "on")


def _read(name: str) -> str:
    # Even naming `localStorage` throws where it is blocked; some web views make it null.
    with suppress(JsException, AttributeError):
        return str(js.localStorage.getItem(_PREFIX + name) or "")
    return ""


def _write(name: str, value: str) -> None:
    with suppress(JsException, AttributeError):
        js.localStorage.setItem(_PREFIX + name, value)
