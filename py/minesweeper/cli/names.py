"""The option `--encoding`, which says how to read a name that its replay leaves in bytes."""

import locale
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError

from minesweeper.records.names import code_page_of, name_player, read_name
from minesweeper.records.record import Record
from minesweeper.rules.position import Position

_LANGUAGE_VARIABLES = ("LC_ALL", "LC_CTYPE", "LANG")


def add_encoding(parser: ArgumentParser) -> None:
    about = "of names in replays that state none, like cp1251, gbk or utf-8; "
    about += "default: the code page of your language"
    parser.add_argument("--encoding", type=_encoding, metavar="CODEC", help=about)


def name_the_player(content: Record | Position, encoding: str | None) -> str:
    """Decode a replay's name. Return a sentence that says how, unless the user chose."""
    if not (isinstance(content, Record) and content.name_bytes):
        return ""
    name_player(content, code_page := encoding or _users_code_page())
    if encoding:
        return ""
    return f"The name was read in {code_page}, as “{content.player}”; --encoding changes that."


def _users_code_page() -> str:
    if sys.platform == "win32":
        return locale.getencoding()
    languages = (os.environ.get(name, "").partition(".")[0] for name in _LANGUAGE_VARIABLES)
    # Python itself sets LC_CTYPE to C.UTF-8 where the user's locale is not installed.
    return code_page_of(next((each for each in languages if each not in ("", "C")), ""))


def _encoding(name: str) -> str:
    try:
        read_name(b"\xff", name)
    except (LookupError, ValueError):
        raise ArgumentTypeError(f"{name} is not a text encoding like cp1251 or gbk") from None
    return name
