"""Which key gives which command, and whether the game or a control gets it."""

from collections.abc import Mapping
from enum import Enum, auto

from minesweeper.app import commands
from minesweeper.app.hook import AnyCommand
from minesweeper.app.mode import Mode
from minesweeper.play.settings import Settings


class Focus(Enum):
    """What has the keyboard's focus, as far as that decides who gets a key."""

    BOARD = auto()
    NOTHING = auto()
    """No cell and no control has it."""
    BUTTON = auto()
    SLIDER = auto()
    """A slider has it, or a list to choose from."""
    FIELD = auto()


_ON_A_BOARD = {*commands.MOVES_THE_CURSOR, commands.OPEN, commands.READ_AROUND, commands.READ_ROW}
_USUAL = Settings()
_MOVES = (commands.OPEN, commands.FLAG)
_BY_PLACE = dict(zip(["KeyW", "KeyS", "KeyA", "KeyD"], commands.CURSOR_STEPS, strict=True))


def command_for(
    keys: Mapping[str, AnyCommand],
    key: str,
    code: str,
    settings: Settings = _USUAL,
    *,
    shift: bool = False,
) -> AnyCommand | None:
    """Return the command of a `KeyboardEvent`'s `key` and `code`, if it has one.

    WASD and a key of the player's own go by where they sit, and others by what is printed on them.
    """
    if not key.isascii() and code in ("Comma", "Period"):
        key = "," if code == "Comma" else "."
    if not key.isascii() and code.startswith("Key"):
        key = code.removeprefix("Key")  # No Latin letters on this layout: use the US ones.
    by_place: dict[str, AnyCommand] = dict(_BY_PLACE)
    by_print = dict(keys)
    for move, chosen, usual in zip(_MOVES, settings.keys, _USUAL.keys, strict=True):
        place, _, label = chosen.partition(":")
        if chosen == usual or not code:
            by_print[label] = move
        else:
            by_place[place] = move
    shifted = by_print.get(f"shift+{key.lower()}") if shift else None
    command = by_place.get(code) or shifted or by_print.get(key.lower())
    return commands.PREVIOUS_WORK if shift and command is commands.NEXT_WORK else command


def is_for_the_game(command: AnyCommand, focus: Focus, mode: Mode, key: str = "") -> bool:
    """Say whether a key's command is for what the player is using, and not for a control."""
    if not mode.has_board:  # The other keys scroll it.
        return command is commands.CANCEL or (command is commands.KEYS and focus is not Focus.FIELD)
    if focus is Focus.FIELD or (focus is Focus.BUTTON and key in (" ", "Enter")):
        return False
    if mode.is_for_writing and command not in dict(mode.handlers()):
        return command is commands.CANCEL or (focus is Focus.BOARD and command in _ON_A_BOARD)
    if command in (commands.NEW_GAME, commands.TAKE_BACK) and not mode.place.has_games:
        return command in dict(mode.handlers())
    return focus is not Focus.SLIDER or command not in commands.SLIDER_KEYS
