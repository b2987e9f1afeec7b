"""A bot's file: its `move`, and its own part of a traceback."""

import linecache
import sys
from collections.abc import Callable
from traceback import StackSummary, TracebackException
from types import ModuleType
from typing import TypeAlias

from minesweeper.bots.errors import BotError, Fault
from minesweeper.rules import Position

Bot: TypeAlias = Callable[[Position], object]

_OF_THE_API = ("Open", "Flag", "Face")


def load(source: str, name: str) -> Bot:
    """Run a bot's file as a module called `bot`, and return its `move`."""
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    module = sys.modules["bot"] = ModuleType("bot")  # Dataclasses look their module up.
    module.__file__ = name
    try:
        exec(compile(source, name, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise raised(error, name) from error
    move: Bot | None = getattr(module, "move", None)
    if not callable(move):
        raise BotError(Fault.NO_FUNCTION)
    return move


def raised(error: BaseException, name: str) -> BotError:
    """Return the fault for an exception, with only the frames of the file called `name`."""
    report = TracebackException.from_exception(error)
    own = [frame for frame in report.stack if frame.filename == name]
    line = own[-1].lineno if own else 0
    if isinstance(error, SyntaxError) and error.filename == name:
        line = error.lineno
    if line and isinstance(error, NameError) and error.name in _OF_THE_API:
        return BotError(Fault.NOT_IMPORTED, error.name, line)
    text = "".join([*StackSummary.from_list(own).format(), *report.format_exception_only()])
    return BotError(Fault.RAISED, text.rstrip(), line or 0)
