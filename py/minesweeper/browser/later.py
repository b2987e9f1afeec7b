"""The rest of the code, which the prebuilt site downloads only once the game can be played."""

import asyncio
import gc
import sys
from importlib import import_module

from pyodide.ffi import JsException

from minesweeper.browser.dom import JsObject

_arriving = asyncio.Lock()
_has_arrived = asyncio.Event()


def is_here(build: JsObject) -> bool:
    return not build.hasLaterPack or _has_arrived.is_set()


async def load(build: JsObject) -> bool:
    """False if it could not be downloaded. Calling again tries again."""
    if not gc.isenabled():
        gc.freeze()  # What the start made stays for good, so no collection need look at it.
        gc.enable()
    async with _arriving:
        if not is_here(build):
            try:
                pack = (await build.fetchLaterPack()).to_bytes()
            except JsException:
                return False
            _add(pack)
    return True


def import_all(pack_path: str) -> None:
    """For the snapshot, from which nothing is then left to load."""
    with open(pack_path, "rb") as file:  # noqa: PTH123, for pathlib is not in the packs.
        _add(file.read())
    for name in ("element", "extras.assembly", "help.assembly", "worker"):
        import_module(f"minesweeper.browser.{name}")


def _add(pack: bytes) -> None:
    sys.modules["sitecustomize"].packs.add(pack)
    _has_arrived.set()
