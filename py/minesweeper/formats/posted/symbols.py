"""The usual meanings of symbols. The numbers of a grid have the last word."""

import re
import unicodedata
from functools import lru_cache
from math import inf
from typing import NamedTuple

from minesweeper.formats.posted.reading import Role

DIGITS = frozenset("012345678")
EMPTY = " "
PLAIN = {
    ".": Role.BLANK,
    # A lost game's file shows its mines as ? or M. The player could not see those.
    **dict.fromkeys("Hh?#Mm", Role.HIDDEN),
    **dict.fromkeys("Ff", Role.FLAG),
}
"""The symbols of `.mine` text. They mean this wherever the numbers allow it."""


class Habit(NamedTuple):
    """The surprise of a symbol in each role, where 0 is none."""

    blank: float
    hidden: float
    flag: float
    mine: float = inf
    """The surprise of the symbol as a mine in a whole board."""


_HABITS = {
    Habit(inf, 0, inf): "h ? u ❓ ❔ hidden unknown covered closed unopened question grey_question",
    Habit(inf, 0, inf, 0): "m 💥 boom collision",
    Habit(inf, 0, 2.5, 1.5): "#",
    Habit(inf, inf, 0): "f 🚩 ⚑ ⚐ 🏴 🏳 ⛳ 🏁 flag flagged triangular_flag_on_post",
    Habit(inf, 4, 0): "! p ❗ ❕ ▶ ► ▲ ¶ † > ^",
    Habit(inf, 1, 0, 0): "* @ 💣 ● ✹ ✱ ✸ ★ ☼ ¤ ☠ 💀 mine bomb true",
    Habit(inf, 0, 1, 0.5): "x × ✕ ✗ ❌ ✖ 9",
    Habit(3, 0, 1, 0.5): "-1",
    Habit(inf, 0, 1): "10 /",
    Habit(inf, 1.5, 0): "11",
    Habit(0, 0.5, inf): ". · • ∙ ⋅",
    Habit(0.5, 0.5, inf): "- _ – — − ~ □ ▢ ☐ ◻ ▫ ░ ⬜ 🟦 white_large_square blue_square",
    Habit(0, inf, inf): "blank empty false",
    Habit(2, 0, inf): "none null nil nan",
    Habit(2, 0, 3, 1.5): "■ █ ▓ ▒ ◼ ▪ ⬛ 🟩 🔲 🔳 black_large_square green_square",
    Habit(1, 0.5, inf): "e",
    Habit(1, 1, 3, 2): "o",
    Habit(0.5, 2, 1, 0.5): "b",
    Habit(2, 1, 1, 1): "+ -2 -3 12 99",
}
_BY_SYMBOL = {symbol: habit for habit, symbols in _HABITS.items() for symbol in symbols.split()}
_BY_SYMBOL[EMPTY] = Habit(0, 2, inf)
_STRANGER = Habit(1.5, 1, 1.5, 1)
_PARTS_OF_NAMES = {"flag": "f", "bomb": "*", "mine": "*", "blank": "-", "empty": "-"}

LETTERS = frozenset(symbol for symbol in _BY_SYMBOL if len(symbol) == 1 and symbol.isalpha())
WORDS = frozenset(symbol for symbol in _BY_SYMBOL if len(symbol) > 1 and symbol.isalpha())
EMOJI_NAME = re.compile(r":[a-z][a-z\d_]{0,40}:", re.IGNORECASE)


def habit_of(symbol: str) -> Habit:
    return _BY_SYMBOL.get(_key(symbol), _STRANGER)


def is_known(symbol: str) -> bool:
    return symbol in DIGITS or _key(symbol) in _BY_SYMBOL


def shown(symbol: str) -> str:
    """Return the symbol for a message, by its code if it could not be seen."""
    return f"U+{ord(symbol[0]):04X}" if unicodedata.category(symbol[0])[0] in "CM" else symbol


@lru_cache
def _key(symbol: str) -> str:
    if not EMOJI_NAME.fullmatch(symbol):
        is_doubled = symbol == symbol[0] * 2 and not symbol.isdigit()
        return (symbol[0] if is_doubled else symbol).lower()
    name = symbol.strip(":").lower()
    if name in _BY_SYMBOL:
        return name
    return next((like for part, like in _PARTS_OF_NAMES.items() if part in name), name)
