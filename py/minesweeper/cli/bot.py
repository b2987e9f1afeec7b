"""A bot's file, as the processes of `minesweeper selfplay --bot` play it."""

import os
import sys
from argparse import ArgumentTypeError
from functools import cache
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from minesweeper.bots.deals import Deals
from minesweeper.bots.referee import Referee
from minesweeper.bots.script import Bot, load


class BotFile(NamedTuple):
    name: str
    source: str


def read_bot(name: str) -> BotFile:
    """Once, so that every process plays the same bot even if the file is saved meanwhile."""
    try:
        return BotFile(name, decode_source(Path(name).read_bytes()))
    except OSError as error:
        raise ArgumentTypeError(f"cannot read {name}: {error.strerror}") from None
    except (SyntaxError, UnicodeError):
        raise ArgumentTypeError(f"{name} is not Python source in UTF-8") from None


def play_both(file: BotFile, deals: Deals, index: int) -> tuple[bool, bool]:
    """Whether the bot wins this deal, and whether the adviser does. Only for a child process."""
    return Referee(_loaded(file), deals, index).play_out(), deals.adviser_wins(index)


@cache
def _loaded(file: BotFile) -> Bot:
    # Standard output is for the result, also against a library that writes to it from C.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.append(str(Path(file.name).resolve().parent))
    return load(file.source, file.name)
