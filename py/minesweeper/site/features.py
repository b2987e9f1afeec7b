"""Puts the features' markup, styles and files into the site."""

import re
from collections import defaultdict
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from minesweeper import features
from minesweeper.app.hook import COMMANDS
from minesweeper.site.errors import SiteError
from minesweeper.site.runtime import Runtime
from minesweeper.site.sheets import with_frames

_SLOT = re.compile(r"<!-- slot: (\S+) -->\n")
_INTO = re.compile(r"<!-- into: (\S+) -->\n")


class OnDemand(NamedTuple):
    """The files of a feature that are fetched only once it is used."""

    app: dict[str, bytes]
    runtime: dict[str, bytes]
    """The files that seldom change, so that a new release does not fetch them again."""
    markup: str
    """Any markup among them, to be translated."""
    library: bytes | None
    """A script that others wrote, with its licences at its head."""


def take_styles(app: dict[str, bytes]) -> list[bytes]:
    """Take each feature's style sheet out of `app`."""
    return [app.pop(f"features/{name}.css", b"") for name in features.NAMES]


def with_features(app: dict[str, bytes], markup: dict[str, str]) -> dict[str, str]:
    """Return the core's markup with slots filled and dialogs framed. The features' leaves `app`."""
    pieces = defaultdict[str, str](str)
    for name in features.NAMES:
        _, *parts = _INTO.split(app.pop(f"features/{name}.html", b"").decode())
        for slot, piece in zip(parts[::2], parts[1::2], strict=True):
            pieces[slot] += piece

    def fill(text: str) -> str:
        return _SLOT.sub(lambda slot: fill(pieces.pop(slot[1], "")), text)

    frame = app.pop("sheet.html", b"").decode()
    filled = {name: with_frames(fill(text), frame) for name, text in markup.items()}
    for slot in pieces:
        # A slot such as `stats/buttons` is another feature's, which may have been left out.
        if "/" not in slot or slot.partition("/")[0] in features.NAMES:
            raise SiteError(f"A feature's markup is for the slot {slot}, and there is none.")
    return filled


def check_commands(markup: str) -> None:
    """Raise `SiteError` if a control names a command that no module declares."""
    features.load()
    if unknown := set(re.findall(r'data-command="([^"]*)"', markup)) - COMMANDS.keys():
        raise SiteError(f"The markup names commands that do not exist: {sorted(unknown)}")


def take_on_demand(
    app: dict[str, bytes], runtime: Runtime, runtime_folder: str, *, is_trimmed: bool
) -> dict[str, OnDemand]:
    """Let each feature that has a package `build` make its files from its folder in `app`."""
    found = {}
    for name in features.NAMES:
        if find_spec(module := f"{features.__name__}.{name}.build"):
            own = {
                path: app.pop(path) for path in list(app) if path.startswith(f"features/{name}/")
            }
            found[name] = import_module(module).build(own, runtime, runtime_folder, is_trimmed)
    return found
