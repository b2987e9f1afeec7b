"""The rest of the code, which the prebuilt site downloads only once the game can be played."""

import asyncio
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from pyodide.ffi import JsException

from minesweeper.browser.dom import JsObject

_ZIP = Path("/lib/later.zip")
_arriving = asyncio.Lock()


def is_here(build: JsObject) -> bool:
    return not build.hasLaterPack or _ZIP.exists()


async def load(build: JsObject) -> bool:
    """False if it could not be downloaded. Calling again tries again."""
    async with _arriving:
        if not is_here(build):
            try:
                _ZIP.write_bytes((await build.fetchLaterPack()).to_bytes())
            except JsException:
                return False
            sys.meta_path.append(_LaterFinder())
    return True


class _LaterFinder:
    """A package looks for its modules only in the zip that it came from. This looks in the other."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(_ZIP.joinpath(*name.split(".")[:-1]))])
