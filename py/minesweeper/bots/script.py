"""A bot's file: its `move`, the packages that it names, and its own part of a traceback."""

import linecache
import re
import sys
import tomllib
from collections.abc import Callable
from traceback import StackSummary, TracebackException
from types import ModuleType
from typing import NamedTuple, TypeAlias

from minesweeper.bots.errors import BotError, Fault
from minesweeper.rules.position import Position

Bot: TypeAlias = Callable[[Position], object]

_METADATA = re.compile(r"^# /// script[ \t]*\n((?:#.*\n)*?)# ///[ \t]*$", re.MULTILINE)
_METADATA_START = re.compile(r"^# /// script[ \t]*$", re.MULTILINE)
_OF_THE_API = ("Open", "Flag", "Face")


class Needs(NamedTuple):
    packages: list[str]
    indexes: list[str]
    """With none, it is PyPI."""


def load(source: str, name: str) -> Bot:
    """Runs the file, as a module called `bot`."""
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
    """The traceback keeps only the frames of the file called `name`."""
    report = TracebackException.from_exception(error)
    own = [frame for frame in report.stack if frame.filename == name]
    line = own[-1].lineno if own else 0
    if isinstance(error, SyntaxError) and error.filename == name:
        line = error.lineno
    if line and isinstance(error, NameError) and error.name in _OF_THE_API:
        return BotError(Fault.NOT_IMPORTED, error.name, line)
    text = "".join([*StackSummary.from_list(own).format(), *report.format_exception_only()])
    return BotError(Fault.RAISED, text.rstrip(), line or 0)


def needs(source: str) -> Needs:
    """From inline script metadata (PEP 723). Another index is named as uv names one."""
    if not (block := _METADATA.search(source)):
        if _METADATA_START.search(source):
            raise BotError(Fault.BAD_METADATA)
        return Needs([], [])
    try:
        table = tomllib.loads(re.sub(r"(?m)^# ?", "", block[1]))
        packages = table.get("dependencies", [])
        indexes = [each["url"] for each in table.get("tool", {}).get("uv", {}).get("index", [])]
        return Needs(list(map(str.strip, list.copy(packages))), list(map(str.strip, indexes)))
    except tomllib.TOMLDecodeError as error:
        raise BotError(Fault.BAD_METADATA, str(error)) from None
    except (TypeError, KeyError, AttributeError):
        raise BotError(Fault.BAD_METADATA) from None
