"""The files in what was dropped or picked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

import js
from pyodide.ffi import JsException

from minesweeper.app import File
from minesweeper.app.commands import Listing
from minesweeper.browser.platform.device import PickedFile
from minesweeper.browser.platform.solver import next_task

_Answer = TypeVar("_Answer")


class _Refused:
    """A file or folder that the browser would not give up."""

    def __init__(self, name: str) -> None:
        self.name, self.path, self.size = name, name, 0

    async def read(self, start: int, stop: int) -> bytes:
        raise OSError


def entries_of(carried: js.DataTransfer) -> list[js.FileSystemEntry]:
    """Return what was dropped if any of it is a folder, which only its event can tell."""
    items = (item for item in carried.items if hasattr(item, "webkitGetAsEntry"))
    entries = list(filter(None, (item.webkitGetAsEntry() for item in items)))
    return [] if all(entry.isFile for entry in entries) else entries


def dropped(carried: js.DataTransfer) -> Listing:
    return partial(files_in, js.Array.from_(carried.files), entries_of(carried))


async def files_in(
    files: js.Array[js.File], entries: list[js.FileSystemEntry], most: int
) -> list[File]:
    """Return up to `most` files, without a folder's hidden ones, such as `.DS_Store`."""
    found: list[File] = []
    if not entries:
        for count, file in enumerate(files, 1):
            if "/." not in getattr(file, "webkitRelativePath", ""):
                found.append(PickedFile(file))
            if len(found) >= most:
                break
            if count % 20 == 0:
                await next_task()
    for entry in entries:  # It grows as folders are read.
        try:
            if entry.isFile:
                found.append(PickedFile(await _answer(entry.file), entry.fullPath.lstrip("/")))
            else:
                entries += await _children(entry)
        except JsException:
            found.append(_Refused(entry.name))
        if len(found) >= most:
            break
    return found


async def files_under(folder: js.FileSystemHandle, most: int) -> list[File]:
    """Return what `files_in` does, for a folder that `showDirectoryPicker` gave."""
    found: list[File] = []
    handles = [(folder.name, folder)]
    for path, handle in handles:  # It grows as folders are read.
        try:
            if handle.kind == "file":
                found.append(PickedFile(await handle.getFile(), path))
            else:
                shown = [each async for each in handle.values() if not each.name.startswith(".")]
                handles += [(f"{path}/{each.name}", each) for each in shown]
        except JsException:
            found.append(_Refused(handle.name))
        if len(found) >= most:
            break
    return found


async def _children(folder: js.FileSystemEntry) -> list[js.FileSystemEntry]:
    reader, children = folder.createReader(), []
    while some := list(await _answer(reader.readEntries)):  # A hundred at a time.
        children += [entry for entry in some if not entry.name.startswith(".")]
    return children


async def _answer(ask: Callable[[Callable[[_Answer], object], js.Resolver], object]) -> _Answer:
    """Await a function that takes callbacks. A promise's own need no proxy."""
    asked = js.Promise.new(lambda done, fail: ask(cast("Callable[[_Answer], object]", done), fail))
    return cast("_Answer", await asked)
